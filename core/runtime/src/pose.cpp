// Turns a frame into a pose: applies the skin, the flips and the pivot.
#include <flipbook/player.hpp>

#include "lookup.hpp"
#include "sprite_placing.hpp"

namespace flipbook {

Pose poseOf(const Descriptor& descriptor, ClipId clip, int frame, bool flipX, bool flipY, SkinId skin) {
  const Clip* owner = descriptor.clip(clip);
  const Frame* shown = owner != nullptr ? elementAt(owner->frames, frame) : nullptr;
  const Sprite* sprite = shown != nullptr ? elementAt(descriptor.sprites, shown->sprite) : nullptr;
  if (sprite == nullptr) return {};

  Pose pose;
  pose.image = skinnedImage(descriptor, sprite->image, skin);
  pose.rect = sprite->rect;
  pose.flipX = flipX != (owner->flipX != shown->flipX);
  pose.flipY = flipY != (owner->flipY != shown->flipY);
  pose.frame = shown;
  pose.dest = pose.place(rectInCell(*sprite));
  return pose;
}

RectF Pose::place(RectF inCell) const {
  const PointF pivot = frame != nullptr ? frame->pivot : PointF{};
  return {flipX ? pivot.x - inCell.x - inCell.w : inCell.x - pivot.x,
          flipY ? pivot.y - inCell.y - inCell.h : inCell.y - pivot.y, inCell.w, inCell.h};
}

PointF Pose::place(PointF inCell) const {
  const RectF placed = place(RectF{inCell.x, inCell.y, 0, 0});
  return {placed.x, placed.y};
}

double Pose::number(std::string_view name, double otherwise) const {
  const Value* found = value(name);
  return found != nullptr && !found->isText ? found->number : otherwise;
}

std::string_view Pose::text(std::string_view name, std::string_view otherwise) const {
  const Value* found = value(name);
  return found != nullptr && found->isText ? found->text : otherwise;
}

std::optional<RectF> Pose::box(std::string_view name) const {
  std::optional<RectF> found;
  forEachBox([&](std::string_view each, RectF placed) {
    if (!found && each == name) found = placed;
  });
  return found;
}

std::optional<PointF> Pose::point(std::string_view name) const {
  std::optional<PointF> found;
  forEachPoint([&](std::string_view each, PointF placed) {
    if (!found && each == name) found = placed;
  });
  return found;
}

}  // namespace flipbook
