// Atlases in JSON: Aseprite's and TexturePacker's, as a hash or an array, and Phaser's of several pages.
#include <fmt/core.h>

#include <array>
#include <map>

#include "base/json/json_cleanup.hpp"
#include "base/json/json_reader.hpp"
#include "base/text.hpp"
#include "import/atlas/atlas_source.hpp"
#include "import/formats/source_formats.hpp"

namespace fb {
namespace {

Point readXy(const JsonReader& json) { return {json["x"].integer(), json["y"].integer()}; }
Size readWh(const JsonReader& json) { return {json["w"].integer(), json["h"].integer()}; }
std::string textOrNone(const JsonReader& json) { return json ? json.text() : ""; }

PointF readAnchor(const JsonReader& json, Size frame) {
  const auto along = [&](const char* axis, int length) {
    return static_cast<float>(std::clamp(json[axis].number() * length, -1e30, 1e30));
  };
  return {along("x", frame.w), along("y", frame.h)};
}

AtlasRegion readJsonRegion(const JsonReader& json, std::string name, std::size_t page) {
  AtlasRegion region{std::move(name), page, readXy(json["frame"]), readWh(json["frame"])};
  if (json["rotated"].flag()) region.turn = RegionTurn::Clockwise;
  region.untrimmed = json["sourceSize"] ? readWh(json["sourceSize"]) : region.size;
  if (const JsonReader kept = json["spriteSourceSize"]) {
    region.trim = readXy(kept);
    // Aseprite's inner padding is part of `frame`.
    const Size inner = kept["w"] ? readWh(kept) : region.size;
    const std::int64_t padding = (std::int64_t{region.size.w} - inner.w) / 2;
    if (padding > 0 && inner.w > 0 && region.size.h == inner.h + (2 * padding) &&
        std::max(region.corner.x, region.corner.y) <= maxSourceCoordinate) {
      region.corner = {static_cast<int>(region.corner.x + padding), static_cast<int>(region.corner.y + padding)};
      region.size = inner;
    }
  }
  for (const char* key : {"pivot", "anchor"}) {
    if (json[key]) region.pivot = readAnchor(json[key], region.untrimmed);
  }
  if (const JsonReader time = json["duration"]; time && time.number() != 0) {
    if (time.number() < 1 || time.number() > 3'600'000) time.refuse("a frame lasts from 1 ms to an hour");
    region.duration = flipbook::fromMilliseconds(time.number());
  }
  return region;
}

/// `about` is the object with the image and its size. It may be absent.
void readJsonPage(const JsonReader& frames, const JsonReader& about, AtlasText& atlas) {
  const std::size_t page = atlas.pages.size();
  AtlasSourcePage& added = atlas.pages.emplace_back();
  if (about) added.image = textOrNone(about["image"]);
  if (about && about["size"]) added.size = readWh(about["size"]);
  const auto add = [&](std::string name, const JsonReader& frame) {
    if (atlas.regions.size() == maxSourceFrames) frames.refuse(tooManyFrames().error().cause);
    atlas.regions.push_back(readJsonRegion(frame, std::move(name), page));
    return true;
  };
  if (frames.isList()) {
    frames.list([&](const JsonReader& frame) { return add(textOrNone(frame["filename"]), frame); });
  } else {
    frames.eachField(add);
  }
}

FrameRange readJsonTag(const JsonReader& json) {
  constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
  FrameRange range{textOrNone(json["name"]), json["from"].integer(), json["to"].integer()};
  const auto* direction = std::ranges::find(directions, textOrNone(json["direction"]));
  if (direction != directions.end()) range.playOrder = static_cast<flipbook::Direction>(direction - directions.begin());
  if (const JsonReader repeat = json["repeat"]) {
    range.passes = repeat.isText() ? parseNumber<int>(repeat.text()).value_or(-1) : repeat.integer();
  }
  return range;
}

Slice readJsonSlice(const JsonReader& json) {
  return {textOrNone(json["name"]), json["keys"].list([](const JsonReader& key) {
            const Point corner = readXy(key["bounds"]);
            const Size size = readWh(key["bounds"]);
            return Slice::Key{key["frame"].integer(),
                              {corner.x, corner.y, size.w, size.h},
                              key["pivot"] ? std::optional(readXy(key["pivot"])) : std::nullopt};
          })};
}

void readJsonAnimations(const JsonReader& json, AtlasText& atlas) {
  std::map<std::string_view, int> byName;
  for (int i = 0; const AtlasRegion& region : atlas.regions) byName.try_emplace(region.name, i++);
  json.eachField([&](const std::string& name, const JsonReader& names) {
    const std::vector<int> frames = names.list([&](const JsonReader& frame) {
      const auto found = byName.find(frame.text());
      if (found == byName.end()) frame.refuse(fmt::format("no frame is named \"{}\"", frame.text()));
      return found == byName.end() ? 0 : found->second;
    });
    if (!frames.empty()) atlas.animations.push_back({name, frames});
  });
}

Result<AtlasText> parseJsonAtlas(std::string_view bytes) {
  auto tree = parseJson(bytes);
  if (!tree) return std::unexpected(tree.error());
  const JsonCleanup cleanup(*tree);
  if (tree->contains("format") && tree->at("format") == "flipbook") {
    return fail("is an exported descriptor: open the .flipbook file that it came from");
  }
  if (!tree->contains("frames") && !tree->contains("textures")) {
    return fail(R"(is not an Aseprite or TexturePacker atlas: it has no "frames")");
  }
  std::optional<Error> error;
  const JsonReader json(*tree, error);
  const JsonReader meta = json["meta"];
  AtlasText atlas;
  if (json["frames"]) {
    readJsonPage(json["frames"], meta, atlas);
  } else {
    json["textures"].list([&](const JsonReader& page) {
      readJsonPage(page["frames"], page, atlas);
      return true;
    });
  }
  if (json["animations"]) readJsonAnimations(json["animations"], atlas);
  if (meta) {
    atlas.ranges = meta["frameTags"].list(readJsonTag);
    atlas.slices = meta["slices"].list(readJsonSlice);
  }
  if (error) return std::unexpected(*error);
  return atlas;
}

}  // namespace

extern const SourceFormat jsonAtlasImport{.extension = ".json", .parseAtlas = parseJsonAtlas};

}  // namespace fb
