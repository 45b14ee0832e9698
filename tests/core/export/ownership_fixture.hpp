// Characters that are exported into one folder, and what that folder holds.
#pragma once

#include "core/export/export_readers.hpp"
#include "export/formats/formats.hpp"

namespace fb {

using FolderContents = std::map<std::string, std::string>;

inline FolderContents contentsOf(const Path& folder) {
  FolderContents contents;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    contents[utf8(entry.path().filename())] = support::readText(entry.path());
  return contents;
}

inline void fillFolder(const Path& folder, const FolderContents& contents) {
  std::filesystem::remove_all(folder);
  for (const auto& [name, bytes] : contents) support::writeText(folder / pathFromUtf8(name), bytes);
}

inline std::vector<std::string> namesIn(const Path& folder) {
  std::vector<std::string> names;
  for (const auto& [name, bytes] : contentsOf(folder)) names.push_back(name);
  return names;
}

class Ownership : public testing::Test {
 protected:
  /// Writes a sheet in which the look decides the layout and the colours.
  Project character(const std::string& image, int look, const std::vector<std::string>& clips = {"run=0-2", "hit=3"}) {
    const int cell = 12 + (2 * look);
    Bitmap sheet = support::figureSheet(4, 1, cell);
    for (int i = 0; i < 4; ++i) sheet.at((i * cell) + 4, cell - 2) = {static_cast<std::uint8_t>(look), 0, 9, 255};
    return support::projectOf(folder / image, sheet, {cell, cell}, clips);
  }

  /// Exports as the first release did, with no record.
  void exportAsFirstRelease(const Project& project, const std::string& name) {
    exportProject(project, {folder / "scratch" / name}).value();
    for (auto [file, bytes] : contentsOf(folder / "scratch")) {
      if (file == name) bytes = bytes.substr(0, bytes.find(",\n  \"flipbookFiles")) + "\n}\n";
      support::writeText(game / file, bytes);
    }
    std::filesystem::remove_all(folder / "scratch");
  }

  std::string imageOf(const std::string& descriptor) const { return flipbook::load(game / descriptor)->images[0].file; }

  support::TempFolder folder;
  Path game = folder / "game";
};

/// Each format that writes images: as it comes, and on several pages.
class OwnershipInEachFormat : public Ownership, public testing::WithParamInterface<std::tuple<std::string, bool>> {
 protected:
  ExportReport exportTo(Project project, const std::string& stem = "hero", ExportWriting writing = {}) const {
    if (paged) project.skins.push_back({"blue", {}, {{{255, 255, 255, 255}, {0, 0, 255, 255}}}});
    const Path file = game / (stem + std::string(findExportFormat(format)->extension));
    const auto pack = paged ? std::optional(PackOptions{.maxSize = 22}) : std::nullopt;
    const auto report = exportProject(project, {file, format, pack}, {}, {}, writing);
    if (!report) throw std::runtime_error(describe(report.error()));
    return *report;
  }

  /// The bytes of the first picture of "run", as a game would load it.
  std::string firstPicture(const std::vector<Path>& files) const {
    if (format != "flipbook") return encodePng(readExport(format, files).at("run").steps.at(0).stage);
    const flipbook::Descriptor descriptor = flipbook::load(files.front()).descriptor.value();
    const flipbook::Pose pose = flipbook::Player(descriptor, "run").pose();
    return encodePng(support::onStage(readImage(game / descriptor.images.at(pose.image).file).value(), pose));
  }

  std::string format = std::get<0>(GetParam());
  bool paged = std::get<1>(GetParam());
};

}  // namespace fb
