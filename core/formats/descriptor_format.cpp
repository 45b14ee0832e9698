// The file that the runtime loads. Fields at their defaults are left out.
#include "formats.hpp"
#include "json_values.hpp"

namespace fb {
namespace {

Json imageJson(const flipbook::Image& image) { return {{"file", image.file}, {"size", toJson(image.size)}}; }

Json spriteJson(const flipbook::Sprite& sprite) {
  Json json{{"image", sprite.image}, {"rect", toJson(sprite.rect)}};
  if (sprite.trim != Point{}) json["trim"] = toJson(sprite.trim);
  if (sprite.size != Size{sprite.rect.w, sprite.rect.h}) json["size"] = toJson(sprite.size);
  return json;
}

Json boxJson(const flipbook::Box& box) { return {{"name", box.name}, {"rect", toJson(box.rect)}}; }
Json namedPointJson(const flipbook::NamedPoint& point) { return {{"name", point.name}, {"at", toJson(point.at)}}; }

Json frameJson(const flipbook::Frame& frame, const flipbook::Descriptor& descriptor) {
  Json json{{"sprite", frame.sprite}, {"ms", toJson(frame.duration)}};
  const PointF cell = toFloat(descriptor.sprites[frame.sprite].size);
  if (frame.pivot != PointF{cell.x / 2, cell.y}) json["pivot"] = toJson(frame.pivot);
  putFlips(json, frame.flipX, frame.flipY);
  if (!frame.events.empty()) json["events"] = frame.events;
  if (!frame.boxes.empty()) json["boxes"] = jsonList(frame.boxes, boxJson);
  if (!frame.points.empty()) json["points"] = jsonList(frame.points, namedPointJson);
  return json;
}

Json clipJson(const flipbook::Clip& clip, const flipbook::Descriptor& descriptor) {
  Json json{{"name", clip.name}};
  putPlayOrder(json, clip.repeat, clip.direction);
  if (clip.intro != 0) json["intro"] = clip.intro;
  putFlips(json, clip.flipX, clip.flipY);
  json["frames"] = jsonList(clip.frames, [&](const flipbook::Frame& frame) { return frameJson(frame, descriptor); });
  return json;
}

}  // namespace

Result<std::vector<FileContent>> writeDescriptor(const ExportJob& job) {
  const flipbook::Descriptor& descriptor = job.descriptor;
  Json json{{"format", "flipbook"}, {"version", 1}};
  json["images"] = jsonList(descriptor.images, imageJson);
  json["sprites"] = jsonList(descriptor.sprites, spriteJson);
  json["clips"] = jsonList(descriptor.clips, [&](const flipbook::Clip& clip) { return clipJson(clip, descriptor); });
  return std::vector<FileContent>{{job.file, jsonDocument(json)}};
}

}  // namespace fb
