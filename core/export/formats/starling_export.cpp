// Starling's and Sparrow's XML. Readers pass over the `Animation` elements, which give each clip's rate.
#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_atlas.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

/// XML has no way to write most control characters.
std::string xmlName(std::string name) {
  std::ranges::replace_if(name, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\r' && c != '\t'; }, '_');
  return name;
}

/// pugixml reports a lack of memory only by doing nothing. It also gives a null node then, which takes no attribute.
template <class Value>
void addAttribute(pugi::xml_node node, const char* name, Value value) {
  checkpoint(64);
  pugi::xml_attribute attribute = node.append_attribute(name);
  if (!attribute.set_value(value) || *attribute.name() == '\0' || *node.name() == '\0') throw std::bad_alloc();
}

void appendSubTexture(pugi::xml_node root, const FlatAtlas& atlas, std::size_t region, const std::string& name) {
  const auto [page, rect, trim] = atlas.regions[region];
  const auto [size, pivot] = atlas.canvas;
  pugi::xml_node node = root.append_child("SubTexture");
  addAttribute(node, "name", name.c_str());
  for (const auto& [key, value] : {std::pair("x", rect.x),
                                   {"y", rect.y},
                                   {"width", rect.w},
                                   {"height", rect.h},
                                   {"frameX", -trim.x},
                                   {"frameY", -trim.y},
                                   {"frameWidth", size.w},
                                   {"frameHeight", size.h}}) {
    addAttribute(node, key, value);
  }
  addAttribute(node, "pivotX", fmt::format("{}", pivot.x).c_str());
  addAttribute(node, "pivotY", fmt::format("{}", pivot.y).c_str());
}

/// Games pick an animation's frames by the start of their names.
void noteSharedPrefixes(ExportJob& job, const std::map<std::string, std::string>& clipOfFrame,
                        std::span<const Animation* const> animations) {
  for (const Animation* animation : animations) {
    const std::string prefix = xmlName(animation->name);
    for (auto at = clipOfFrame.lower_bound(prefix); at != clipOfFrame.end() && at->first.starts_with(prefix); ++at) {
      if (at->second == animation->name) continue;
      job.notes.push_back(fmt::format(R"(asking for frames that start with "{}" also gives those of "{}")",
                                      animation->name, at->second));
      break;
    }
  }
}

Result<std::string> starlingPage(ExportJob& job, const FlatAtlas& atlas, std::size_t page) {
  const std::vector<const Animation*> animations = atlas.animationsOn(page);
  std::vector<EvenSteps> steps;
  std::size_t digits = 4;
  for (const Animation* animation : animations) {
    auto even = evenSteps(*animation, job.notes);
    if (!even) return std::unexpected(even.error());
    digits = std::max(digits, std::to_string(even->pictures.size() - 1).size());
    steps.push_back(std::move(*even));
  }

  pugi::xml_document document;
  pugi::xml_node root = document.append_child("TextureAtlas");
  addAttribute(root, "imagePath", atlas.pages[page].file.c_str());
  std::map<std::string, std::string> clipOfFrame;
  for (std::size_t i = 0; i < animations.size(); ++i) {
    const std::string name = xmlName(animations[i]->name);
    if (name != animations[i]->name) job.notes.push_back(fmt::format("control characters in \"{}\" became _", name));
    pugi::xml_node node = root.append_child("Animation");
    addAttribute(node, "name", name.c_str());
    addAttribute(node, "fps", fmt::format("{}", steps[i].fps).c_str());
    addAttribute(node, "loop", animations[i]->loops);
    for (std::size_t step = 0; step < steps[i].pictures.size(); ++step) {
      const std::string frame = fmt::format("{}{:0{}}", name, step, digits);
      if (!clipOfFrame.emplace(frame, animations[i]->name).second)
        return fail(fmt::format("two clips would be named \"{}\"", name));
      appendSubTexture(root, atlas, steps[i].pictures[step], frame);
    }
  }
  noteSharedPrefixes(job, clipOfFrame, animations);
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // Without this, a lack of memory would cut the text off unnoticed.
  document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
  return std::move(text).str();
}

Result<> writeStarling(ExportJob& job) {
  const auto atlas = flatAtlas(job, {.filePerPage = true});
  if (!atlas) return std::unexpected(atlas.error());
  const std::vector<std::string> files = claimPageFiles(job, *atlas, ".xml");
  for (std::size_t page = 0; page < files.size(); ++page) {
    auto text = starlingPage(job, *atlas, page);
    if (!text) return std::unexpected(text.error());
    job.folder.add(files[page], std::move(*text));
  }
  return {};
}

}  // namespace

extern const ExportFormat starlingExport{
    .name = "starling",
    .title = "Starling XML (HaxeFlixel)",
    .extension = ".xml",
    .write = writeStarling,
    .purpose = "For Starling, Sparrow and HaxeFlixel.",
};

}  // namespace fb
