#include "storage/source_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <functional>
#include <numeric>

#include "base/json/json_values.hpp"
#include "storage/stored_path.hpp"

namespace fb {
namespace {

Json writeSourceFrame(const SourceFrame& frame) {
  Json json = Json::object();
  if (!frame.name.empty()) json["name"] = frame.name;
  json["ms"] = toJson(frame.duration);
  json["hash"] = fmt::format("{:016x}", frame.hash);
  if (!frame.boxes.empty()) json["boxes"] = jsonList(frame.boxes, boxJson);
  return json;
}

std::uint64_t readSourceHash(const JsonReader& json) {
  const std::string text = json.text();
  std::uint64_t hash = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), hash, 16).ec != std::errc()) {
    json.refuse("must be 16 hexadecimal digits");
  }
  return hash;
}

SourceFrame readSourceFrame(const JsonReader& json) {
  SourceFrame frame{json["name"] ? json["name"].text() : "", flipbook::fromMilliseconds(json["ms"].number())};
  frame.boxes =
      json["boxes"].list([](const JsonReader& box) { return flipbook::Box{box["name"].text(), box["rect"].rectF()}; });
  frame.hash = readSourceHash(json["hash"]);
  return frame;
}

Json writeSourceTag(const SourceTag& tag) {
  Json json{{"name", tag.name}, {"frames", tag.frames}};
  putPlayOrder(json, tag.repeat, tag.playOrder);
  return json;
}

SourceTag readSourceTag(const JsonReader& json, int frameCount) {
  SourceTag tag{json["name"].text()};
  tag.frames = json["frames"].list([&](const JsonReader& frame) {
    if (frame.integer() < 0 || frame.integer() >= frameCount) frame.refuse("the source has no such frame");
    return frame.integer();
  });
  if (tag.frames.empty()) json["frames"].refuse("a tag needs a frame");
  if (json["repeat"]) tag.repeat = json["repeat"].integer();
  if (json["direction"]) tag.playOrder = static_cast<flipbook::Direction>(json["direction"].choice(playOrderNames));
  return tag;
}

void putSourceLayers(Json& json, const SourceOutline& outline) {
  for (const auto& [name, shown, hash] : outline.layers) {
    json["layers"].push_back({{"name", name}, {"hash", fmt::format("{:016x}", hash)}});
    if (!shown) json["layers"].back()["hidden"] = true;
  }
  for (const auto& [frame, order] : outline.layerOrders)
    json["layerOrders"].push_back({{"frame", frame}, {"order", order}});
}

void readSourceLayersInto(SourceOutline& outline, const JsonReader& json) {
  outline.layers = json["layers"].list([](const JsonReader& layer) {
    return SourceLayer{layer["name"].text(), !layer["hidden"].flag(), readSourceHash(layer["hash"])};
  });
  if (std::ssize(outline.layers) > flipbook::limits::layers) return json["layers"].refuse("are too many");
  std::vector<int> all(outline.layers.size());
  std::iota(all.begin(), all.end(), 0);
  const auto orders = json["layerOrders"].list([&](const JsonReader& each) {
    const std::vector<int> order = each["order"].list(std::mem_fn(&JsonReader::integer));
    if (!std::ranges::is_permutation(order, all)) each["order"].refuse("must list each layer once");
    return std::pair(each["frame"].integer(), order);
  });
  outline.layerOrders.insert(orders.begin(), orders.end());
}

}  // namespace

Json writeSourceOutline(const SourceOutline& outline, const Path& folder) {
  Json json = Json::object();
  if (!outline.images.empty()) {
    json["images"] = jsonList(outline.images, [&](const Path& image) { return writeStoredPath(image, folder); });
  }
  json["frames"] = jsonList(outline.frames, writeSourceFrame);
  json["tags"] = jsonList(outline.tags, writeSourceTag);
  putSourceLayers(json, outline);
  return json;
}

SourceOutline readSourceOutline(const JsonReader& json, const Path& folder) {
  SourceOutline outline{json["frames"].list(readSourceFrame)};
  const int count = static_cast<int>(outline.frames.size());
  outline.tags = json["tags"].list([&](const JsonReader& tag) { return readSourceTag(tag, count); });
  outline.images = json["images"].list([&](const JsonReader& image) { return readStoredInput(image, folder); });
  readSourceLayersInto(outline, json);
  return outline;
}

}  // namespace fb
