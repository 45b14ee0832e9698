#include "storage/clip_file.hpp"

#include <utility>

#include "storage/common_fields.hpp"
#include "storage/drawings_file.hpp"
#include "storage/layers_file.hpp"
#include "storage/marks_file.hpp"

namespace fb {
namespace {

Json writeFrame(const Frame& frame) {
  Json json{{"id", frame.id}, {"sheet", frame.cell.sheet}};
  putCellKey(json, frame.cell.key);
  json["ms"] = toJson(frame.duration);
  putFlips(json, frame.flipX, frame.flipY);
  putPivot(json, frame.pivot);
  putMarks(json, frame);
  if (frame.move != PointF{}) json["move"] = toJson(frame.move);
  putLayerOrder(json, frame.layerOrder);
  return json;
}

Frame readFrame(const JsonReader& json) {
  Frame frame;
  if (json["id"]) frame.id = readId<FrameId>(json["id"]);
  frame.cell.sheet = readId<SheetId>(json["sheet"]);
  frame.cell.key = readCellKey(json);
  frame.duration = flipbook::fromMilliseconds(json["ms"].number());
  frame.flipX = json["flipX"].flag();
  frame.flipY = json["flipY"].flag();
  frame.pivot = readPivot(json);
  readMarks(json, frame);
  if (json["move"]) frame.move = json["move"].pointF();
  frame.layerOrder = readLayerOrder(json);
  return frame;
}

void putMotion(Json& json, const Motion& motion) {
  putPlayOrder(json, motion.repeat, motion.playOrder);
  putFlips(json, motion.flipX, motion.flipY);
  putPivot(json, motion.pivot);
  if (motion.loopFirst != FrameId::None) json["loopFirst"] = motion.loopFirst;
  if (motion.loopLast != FrameId::None) json["loopLast"] = motion.loopLast;
  if (!motion.frames.empty()) json["frames"] = jsonList(motion.frames, writeFrame);
}

Motion readMotion(const JsonReader& json) {
  Motion motion;
  if (json["repeat"]) motion.repeat = json["repeat"].integer();
  if (json["direction"]) motion.playOrder = static_cast<PlayOrder>(json["direction"].choice(playOrderNames));
  motion.flipX = json["flipX"].flag();
  motion.flipY = json["flipY"].flag();
  motion.pivot = readPivot(json);
  if (json["loopFirst"]) motion.loopFirst = readId<FrameId>(json["loopFirst"]);
  if (json["loopLast"]) motion.loopLast = readId<FrameId>(json["loopLast"]);
  motion.frames = json["frames"].list(readFrame);
  return motion;
}

}  // namespace

Json writeClip(const Shared<Clip>& clip) {
  Json json{{"id", clip->id}, {"name", clip->name}};
  if (clip->mirrorOf != ClipId::None) json["mirrorOf"] = clip->mirrorOf;
  if (clip->set != ClipId::None) {
    json["set"] = clip->set;
    json["facing"] = facingNames[std::to_underlying(clip->facing)];
  }
  if (!clip->tag.empty()) json["tag"] = clip->tag;
  putLayerOrder(json, clip->layerOrder);
  putMotion(json, clip->motion);
  return json;
}

Clip readClip(const JsonReader& json) {
  Clip clip;
  if (json["id"]) clip.id = readId<ClipId>(json["id"]);
  clip.name = json["name"].text();
  if (json["mirrorOf"]) clip.mirrorOf = readId<ClipId>(json["mirrorOf"]);
  if (json["set"]) {
    clip.set = readId<ClipId>(json["set"]);
    clip.facing = static_cast<Facing>(json["facing"].choice(facingNames));
  }
  if (json["tag"]) clip.tag = json["tag"].text();
  clip.layerOrder = readLayerOrder(json);
  clip.motion = readMotion(json);
  return clip;
}

}  // namespace fb
