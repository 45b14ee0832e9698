#include "storage/source_file.hpp"

#include <fmt/core.h>

#include <charconv>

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

SourceFrame readSourceFrame(const JsonReader& json) {
  SourceFrame frame{json["name"] ? json["name"].text() : "", flipbook::fromMilliseconds(json["ms"].number())};
  frame.boxes =
      json["boxes"].list([](const JsonReader& box) { return flipbook::Box{box["name"].text(), box["rect"].rectF()}; });
  const std::string hash = json["hash"].text();
  if (std::from_chars(hash.data(), hash.data() + hash.size(), frame.hash, 16).ec != std::errc()) {
    json["hash"].refuse("must be 16 hexadecimal digits");
  }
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

}  // namespace

Json writeSourceOutline(const SourceOutline& outline, const Path& folder) {
  Json json = Json::object();
  if (!outline.images.empty()) {
    json["images"] = jsonList(outline.images, [&](const Path& image) { return writeStoredPath(image, folder); });
  }
  json["frames"] = jsonList(outline.frames, writeSourceFrame);
  json["tags"] = jsonList(outline.tags, writeSourceTag);
  return json;
}

SourceOutline readSourceOutline(const JsonReader& json, const Path& folder) {
  SourceOutline outline{json["frames"].list(readSourceFrame)};
  const int count = static_cast<int>(outline.frames.size());
  outline.tags = json["tags"].list([&](const JsonReader& tag) { return readSourceTag(tag, count); });
  outline.images = json["images"].list([&](const JsonReader& image) { return readStoredPath(image, folder); });
  return outline;
}

}  // namespace fb
