// Several small characters in a folder, and the command line that is run on them.
#pragma once

#include <gmock/gmock.h>

#include "cli/cli.hpp"
#include "platform/system.hpp"
#include "storage/project_file.hpp"
#include "support/test_exports.hpp"

namespace support {

/// Four cells of 16x16, in colours that no other look has.
inline fb::Bitmap sheetOfLook(int look) {
  fb::Bitmap sheet = figureSheet(4, 1);
  for (int cell = 0; cell < 4; ++cell)
    sheet.fill({(cell * 16) + 4, 12, 2 + (look % 5), 3}, {static_cast<std::uint8_t>(look), 0, 9, 255});
  return sheet;
}

class Cast : public testing::Test {
 protected:
  /// Writes `NAME.flipbook`, and its sheet beside it.
  fb::Project make(const std::string& name, int look) const {
    const fb::Project project =
        projectOf(folder / (name + ".png"), sheetOfLook(look), {16, 16}, {"run=0-2", "hit=3:once"});
    save(project, name);
    return project;
  }
  void save(const fb::Project& project, const std::string& name) const {
    fb::saveProject(project, folder / (name + ".flipbook")).value();
  }
  void repaint(const std::string& name, int look) const { writeSheet(folder / (name + ".png"), sheetOfLook(look)); }
  std::string at(const std::string& name) const { return fb::utf8(folder / name); }

  /// Leaves what it prints in `out` and `err`, with paths as from the folder.
  int run(const std::vector<std::string>& args, bool onTerminal = false) {
    std::istringstream in;
    const int code = fb::runCli(args, in, results_, messages_, onTerminal, host);
    takeOutput();
    return code;
  }
  void takeOutput() {
    out = taken(results_);
    err = taken(messages_);
  }

  /// Any write to a file of the folder `game` changes this.
  std::map<std::string, fb::FileVersion> gameFiles() const {
    std::map<std::string, fb::FileVersion> versions;
    for (const auto& entry : std::filesystem::directory_iterator(game))
      versions[fb::utf8(entry.path().filename())] = fb::fileVersion(entry.path());
    return versions;
  }
  std::vector<std::string> gameNames() const {
    std::vector<std::string> names;
    for (const auto& [name, version] : gameFiles()) names.push_back(name);
    return names;
  }

  /// Whether the descriptor `NAME.json` shows every frame as the project does.
  bool shows(const std::string& name, const fb::Project& project) const {
    const flipbook::Descriptor descriptor = flipbook::load(at("game/" + name + ".json")).descriptor.value();
    for (const fb::Shared<fb::Clip>& clip : project.clips) {
      flipbook::Player player(descriptor, clip->name);
      for (const Moment& moment : previewOf(project, clip->name)) {
        const flipbook::Pose pose = player.pose();
        const auto image = fb::readImage(folder / "game" / descriptor.images.at(pose.image).file);
        if (!image || !samePixels(onStage(*image, pose), moment.stage)) return false;
        player.advance(pose.frame->duration);
      }
    }
    return true;
  }

  TempFolder folder, cache;
  fb::CliHost host{cache.path()};
  std::string art = at("art"), game = at("game");
  std::string out, err;

 private:
  std::string taken(std::ostringstream& stream) const {
    std::string text = stream.str();
    stream.str("");
    const std::string prefix = at("");
    for (std::size_t place = text.find(prefix); place != std::string::npos; place = text.find(prefix, place))
      text.erase(place, prefix.size());
    return text;
  }

  std::ostringstream results_, messages_;
};

}  // namespace support
