#include "export/flatten/flat_json.hpp"

#include "base/cancellation.hpp"

namespace fb {
namespace {

Json namedRectJson(Rect rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}}; }
Json namedSizeJson(Size size) { return {{"w", size.w}, {"h", size.h}}; }

}  // namespace

Json atlasFrameJson(const FlatAtlas& atlas, std::size_t region) {
  checkpoint(2048);
  const auto [page, rect, trim] = atlas.regions[region];
  const auto [size, pivot] = atlas.canvas;
  const Json anchor{{"x", static_cast<double>(pivot.x) / size.w}, {"y", static_cast<double>(pivot.y) / size.h}};
  return {{"frame", namedRectJson(rect)},
          {"rotated", false},
          {"trimmed", size != Size{rect.w, rect.h}},
          {"spriteSourceSize", namedRectJson({trim.x, trim.y, rect.w, rect.h})},
          {"sourceSize", namedSizeJson(size)},
          {"anchor", anchor},
          {"pivot", anchor}};
}

Json atlasMetaJson(const ExportPage& page) {
  return {{"app", "Flipbook"},    {"version", FLIPBOOK_VERSION},      {"image", page.file},
          {"format", "RGBA8888"}, {"size", namedSizeJson(page.size)}, {"scale", "1"}};
}

void appendField(Json& object, std::string key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

AtlasFrameNames::AtlasFrameNames(const ExportJob& job, const Animation& animation)
    : prefix_(job.folder.stem() + '/' + animation.name + '/') {
  for (const Animation::Step& step : animation.steps) {
    if (numbers_.try_emplace(step.picture, regions_.size()).second) regions_.push_back(step.picture);
  }
}

Json clipIndexJson(const PivotCanvas& canvas) {
  return {{"size", toJson(canvas.size)}, {"pivot", toJson(canvas.pivot)}};
}

Json clipIndexEntry(const Animation& animation, double fps) {
  return {{"name", animation.name}, {"fps", fps}, {"loop", animation.loops}};
}

void addClipIndex(ExportJob& job, const Json& index) {
  if (job.folder.mainIsPng()) {
    job.folder.addFile({ownStem(job), ".json"}, jsonDocument(index));
  } else {
    job.folder.addMain(jsonDocument(index));
  }
}

}  // namespace fb
