// Atlases in JSON: Aseprite's and TexturePacker's, as a hash or an array, and Phaser's of several pages.
#include <fmt/format.h>

#include <array>
#include <set>

#include "base/json/json_cleanup.hpp"
#include "base/json/json_reader.hpp"
#include "base/text.hpp"
#include "import/atlas/atlas_text.hpp"
#include "import/atlas/region_pixels.hpp"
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

/// `verticesUV` are on the page, and `vertices` are the same points on the untrimmed frame.
std::vector<Triangle> readJsonOutline(const JsonReader& json, const AtlasRegion& region) {
  const bool onPage = static_cast<bool>(json["verticesUV"]);
  const std::vector<PointF> points = json[onPage ? "verticesUV" : "vertices"].list(
      [&](const JsonReader& point) { return onPage ? point.pointF() : pointOnPage(region, point.pointF()); });
  return json["triangles"].list([&](const JsonReader& corners) {
    std::vector<PointF> found = corners.list([&](const JsonReader& corner) {
      const int index = corner.integer();
      if (index >= 0 && index < std::ssize(points)) return points[index];
      corner.refuse("there is no such vertex");
      return PointF{};
    });
    if (found.size() != 3) corners.refuse("must be three vertices");
    found.resize(3);
    return Triangle{found[0], found[1], found[2]};
  });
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
  if (json["triangles"]) region.outline = readJsonOutline(json, region);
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
  const auto direction = std::ranges::find(directions, textOrNone(json["direction"]));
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

AtlasLayer readJsonLayer(const JsonReader& json) {
  constexpr std::array<std::string_view, 19> modes{
      "normal",     "multiply",       "screen",     "overlay",    "darken",    "lighten", "color_dodge",
      "color_burn", "hard_light",     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
      "hsl_color",  "hsl_luminosity", "addition",   "subtract",   "divide"};
  AtlasLayer layer{textOrNone(json["name"]), textOrNone(json["group"])};
  const auto mode = std::ranges::find(modes, textOrNone(json["blendMode"]));
  if (mode != modes.end()) layer.blend = static_cast<ase::Blend>(mode - modes.begin());
  json["cels"].list([&](const JsonReader& cel) {
    if (cel["zIndex"]) layer.zIndexes[cel["frame"].integer()] = cel["zIndex"].integer();
    return true;
  });
  return layer;
}

/// Only frames that are split by layer need the list, so one of another shape is no reason to refuse the file.
std::vector<AtlasLayer> readJsonLayers(const Json& meta) {
  std::optional<Error> error;
  std::vector<AtlasLayer> layers = JsonReader(meta, error)["layers"].list(readJsonLayer);
  if (error) return {};
  std::set<std::string_view> groups;
  for (const AtlasLayer& layer : layers) groups.insert(layer.group);
  for (std::size_t i = 0; AtlasLayer & layer : layers) {
    const bool hasOwnPixels = meta.at("layers")[i++].contains("opacity");
    layer.isGroup = !hasOwnPixels && groups.contains(layer.name);
  }
  return layers;
}

bool isByAseprite(const JsonReader& meta, const AtlasText& atlas) {
  if (meta && meta["app"].isText()) {
    const std::string app = lowerAscii(meta["app"].text());
    return app.contains("aseprite") || app.contains("libresprite");
  }
  const std::string name = atlas.regions.empty() ? "" : lowerAscii(atlas.regions.front().name);
  return name.ends_with(".aseprite") || name.ends_with(".ase");
}

void readJsonAnimations(const JsonReader& json, AtlasText& atlas) {
  json.eachField([&](const std::string& name, const JsonReader& names) {
    std::vector<std::string> frames = names.list([](const JsonReader& frame) { return frame.text(); });
    if (!frames.empty()) atlas.namedAnimations.push_back({name, std::move(frames)});
  });
}

Result<AtlasText> parseJsonAtlas(std::string_view bytes) {
  // A pattern without the frame's number gives many frames one key.
  auto tree = parseJson(bytes, {.keptIn = "frames"});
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
  AtlasText atlas{.parseRelated = parseJsonAtlas};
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
    atlas.layers = readJsonLayers(tree->at("meta"));
    atlas.related = meta["related_multi_packs"].list([](const JsonReader& name) { return name.text(); });
  }
  atlas.byAseprite = isByAseprite(meta, atlas);
  if (error) return std::unexpected(*error);
  return atlas;
}

}  // namespace

extern const SourceFormat jsonAtlasImport{.extension = ".json", .parseAtlas = parseJsonAtlas};

}  // namespace fb
