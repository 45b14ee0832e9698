// Atlases in the XML of Starling and Sparrow.
#include <fmt/format.h>

#include <map>
#include <pugixml.hpp>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "import/atlas/atlas_text.hpp"
#include "import/formats/source_formats.hpp"

namespace fb {
namespace {

/// Reads the numbers of one `SubTexture`, and keeps the first thing that is wrong with them.
struct SubTexture {
  pugi::xml_node node;
  std::string problem;

  bool has(const char* name) const { return !node.attribute(name).empty(); }
  bool flag(const char* name) const { return node.attribute(name).as_bool(); }

  double number(const char* name) {
    const auto value = parseNumber<double>(node.attribute(name).value());
    if (value && std::abs(*value) <= maxSourceCoordinate) return *value;
    if (problem.empty()) {
      problem = has(name) ? fmt::format("{} must be a number, of at most {}", name, maxSourceCoordinate)
                          : fmt::format("{} is missing", name);
    }
    return 0;
  }
  int pixels(const char* name) { return static_cast<int>(std::lround(number(name))); }
  int pixelsOrZero(const char* name) { return has(name) ? pixels(name) : 0; }
};

AtlasRegion readSubTexture(SubTexture& xml) {
  AtlasRegion region{.name = xml.node.attribute("name").value(),
                     .corner = {xml.pixels("x"), xml.pixels("y")},
                     .size = {xml.pixels("width"), xml.pixels("height")},
                     .trim = {-xml.pixelsOrZero("frameX"), -xml.pixelsOrZero("frameY")},
                     .untrimmed = {xml.pixelsOrZero("frameWidth"), xml.pixelsOrZero("frameHeight")},
                     .flipX = xml.flag("flipX"),
                     .flipY = xml.flag("flipY")};
  if (xml.flag("rotated")) {
    region.turn = RegionTurn::Clockwise;
    std::swap(region.size.w, region.size.h);
  }
  if (region.untrimmed.w == 0 || region.untrimmed.h == 0) {
    region.trim = {};
    region.untrimmed = region.size;
  }
  const auto along = [&](const char* name) { return xml.has(name) ? static_cast<float>(xml.number(name)) : 0; };
  if (const PointF pivot{along("pivotX"), along("pivotY")}; pivot != PointF{}) region.pivot = pivot;
  return region;
}

/// Flipbook's own export puts an `Animation` before the frames of each clip. Their names are its name, perhaps some
/// separators, and at least four digits.
class AnimationElements {
 public:
  void start(pugi::xml_node node) {
    node_ = node;
    hasFrames_ = false;
  }

  /// Adds the atlas's last region to the animation, if it is of that.
  void offerLastRegion(AtlasText& atlas) {
    AtlasRegion& region = atlas.regions.back();
    const std::string_view name = node_.attribute("name").value();
    if (name.empty() || !region.name.starts_with(name)) return;
    std::string_view number = std::string_view(region.name).substr(name.size());
    number.remove_prefix(std::min(number.find_first_not_of(" _-./"), number.size()));
    if (number.size() < 4 || number.find_first_not_of("0123456789") != std::string_view::npos) return;

    if (!std::exchange(hasFrames_, true))
      atlas.animations.push_back({.name = std::string(name), .repeat = node_.attribute("loop").as_bool(true) ? 0 : 1});
    atlas.animations.back().frames.push_back(static_cast<int>(atlas.regions.size()) - 1);
    const double milliseconds = 1000 / parseNumber<double>(node_.attribute("fps").value()).value_or(-1);
    if (milliseconds >= 1 && milliseconds <= 3'600'000) region.duration = flipbook::fromMilliseconds(milliseconds);
  }

 private:
  pugi::xml_node node_;
  bool hasFrames_ = false;
};

Result<AtlasText> parseStarlingAtlas(std::string_view bytes) {
  // A node takes many times the memory of its text. A frame has at most two tags, and a comment.
  if (static_cast<std::size_t>(std::ranges::count(bytes, '<')) > 4 * maxSourceFrames) return tooManyFrames();
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size());
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed) {
    Error error{.cause = fmt::format("is damaged or cut off: not valid XML ({})", parsed.description())};
    if (parsed.encoding == pugi::encoding_utf8) {
      error.place = fmt::format("line {}", std::ranges::count(bytes.substr(0, parsed.offset), '\n') + 1);
    }
    return std::unexpected(error);
  }
  const pugi::xml_node root = document.child("TextureAtlas");
  if (!root) return fail("is not a Starling or Sparrow atlas: it has no TextureAtlas");

  AtlasText atlas{.pages = {{root.attribute("imagePath").value()}}};
  std::map<std::string, PointF> pivots;  // Adobe Animate writes one only on the first frame of a name.
  AnimationElements animations;
  for (const pugi::xml_node node : root.children()) {
    if (std::string_view(node.name()) == "Animation") animations.start(node);
    if (std::string_view(node.name()) != "SubTexture") continue;
    if (atlas.regions.size() == maxSourceFrames) return tooManyFrames();
    checkpoint(1024);
    SubTexture xml{node};
    AtlasRegion& region = atlas.regions.emplace_back(readSubTexture(xml));
    if (!xml.problem.empty()) {
      return std::unexpected(Error{.place = fmt::format("frame \"{}\"", validUtf8(region.name)), .cause = xml.problem});
    }
    const std::string stem = region.name.substr(0, region.name.find_last_not_of("0123456789") + 1);
    if (region.pivot) pivots[stem] = *region.pivot;
    if (pivots.contains(stem)) region.pivot = pivots[stem];
    animations.offerLastRegion(atlas);
  }
  return atlas;
}

}  // namespace

extern const SourceFormat starlingImport{.extension = ".xml", .parseAtlas = parseStarlingAtlas};

}  // namespace fb
