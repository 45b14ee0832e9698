// Starling's and Sparrow's XML. Readers pass over the `Animation` elements, which give each clip's rate and
// the prefix of its frames.
#include <fmt/format.h>
#include <pugixml.hpp>

#include <array>
#include <set>
#include <sstream>

#include "base/cancellation.hpp"
#include "base/characters.hpp"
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

using FramePrefixes = std::map<std::string, std::string>;  ///< From a clip's name to the start of its frames' names.

/// Games pick a clip's frames by the start of their names. So a clip whose name begins another's, or ends in a digit,
/// gets a separator before the number: `run 0000` beside `run_fast0000`. A space is best, as HaxeFlixel skips it.
Result<FramePrefixes> chooseFramePrefixes(ExportJob& job, const FlatAtlas& atlas) {
  constexpr std::array<std::string_view, 9> separators{"", " ", "/", "_", "-", ".", "  ", "//", "__"};
  std::map<std::string, std::string, std::greater<>> clips;  // A name comes after all those that it begins.
  for (const Animation& animation : atlas.animations) {
    const std::string name = xmlName(animation.name);
    if (!clips.emplace(name, animation.name).second) return fail(fmt::format("two clips would be named \"{}\"", name));
  }
  FramePrefixes prefixes;
  std::set<std::string> taken;
  for (const auto& entry : clips) {
    const std::string& name = entry.first;
    const auto serves = [&](std::string_view separator) {
      const std::string prefix = name + std::string(separator);
      const auto next = taken.lower_bound(prefix);
      const bool endsInDigit = isDigit(prefix.back());
      const bool followsAnother = separator.size() > 1 && taken.contains(prefix.substr(0, prefix.size() - 1));
      return !endsInDigit && !followsAnother && (next == taken.end() || !next->starts_with(prefix));
    };
    const auto separator = std::ranges::find_if(separators, serves);
    if (separator == separators.end())
      return fail(fmt::format("the frames of \"{}\" cannot be told from those of other clips: rename it", name));
    const std::string& prefix = prefixes[entry.second] = name + std::string(*separator);
    if (const auto next = taken.lower_bound(name); next != taken.end() && next->starts_with(name))
      job.notes.push_back(
          fmt::format(R"("{}" begins another clip's name, so ask for its frames by "{}")", name, prefix));
    taken.insert(prefix);
  }
  return prefixes;
}

Result<std::string> starlingPage(ExportJob& job, const FlatAtlas& atlas, std::size_t page,
                                 const FramePrefixes& prefixes) {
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
  for (std::size_t i = 0; i < animations.size(); ++i) {
    const std::string name = xmlName(animations[i]->name);
    if (name != animations[i]->name) job.notes.push_back(fmt::format("control characters in \"{}\" became _", name));
    pugi::xml_node node = root.append_child("Animation");
    addAttribute(node, "name", name.c_str());
    const std::string& prefix = prefixes.at(animations[i]->name);
    addAttribute(node, "prefix", prefix.c_str());
    addAttribute(node, "fps", fmt::format("{}", steps[i].fps).c_str());
    addAttribute(node, "loop", animations[i]->loops);
    for (std::size_t step = 0; step < steps[i].pictures.size(); ++step) {
      appendSubTexture(root, atlas, steps[i].pictures[step], fmt::format("{}{:0{}}", prefix, step, digits));
    }
  }
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // Without this, a lack of memory would cut the text off unnoticed.
  document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
  return std::move(text).str();
}

Result<> writeStarling(ExportJob& job) {
  const auto atlas = flatAtlas(job, {.filePerPage = true});
  if (!atlas) return std::unexpected(atlas.error());
  const auto prefixes = chooseFramePrefixes(job, *atlas);
  if (!prefixes) return std::unexpected(prefixes.error());
  const std::vector<std::string> files = claimPageFiles(job, *atlas, ".xml");
  for (std::size_t page = 0; page < files.size(); ++page) {
    auto text = starlingPage(job, *atlas, page, *prefixes);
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
