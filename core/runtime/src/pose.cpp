// Turns a frame into a pose: applies the skin, the flips and the pivot.
#include <flipbook/player.hpp>

#include "lookup.hpp"

namespace flipbook {

Pose poseOf(const Descriptor& descriptor, ClipId clip, int frame, bool flipX, bool flipY, SkinId skin) {
  const Clip* owner = descriptor.clip(clip);
  const Frame* shown = owner != nullptr ? elementAt(owner->frames, frame) : nullptr;
  const Sprite* sprite = shown != nullptr ? elementAt(descriptor.sprites, shown->sprite) : nullptr;
  if (sprite == nullptr) return {};

  Pose pose;
  const Skin* activeSkin = elementAt(descriptor.skins, skin);
  const int* skinImage = activeSkin != nullptr ? elementAt(activeSkin->images, sprite->image) : nullptr;
  pose.image = skinImage != nullptr && elementAt(descriptor.images, *skinImage) != nullptr ? *skinImage : sprite->image;
  pose.rect = sprite->rect;
  pose.flipX = flipX != (owner->flipX != shown->flipX);
  pose.flipY = flipY != (owner->flipY != shown->flipY);
  pose.frame = shown;
  pose.dest = pose.place(RectF{static_cast<float>(sprite->trim.x), static_cast<float>(sprite->trim.y),
                               static_cast<float>(sprite->rect.w), static_cast<float>(sprite->rect.h)});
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
