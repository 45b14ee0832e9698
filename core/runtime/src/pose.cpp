// Finds the pose of a frame, and what a pose has by name.
#include <flipbook/pose.hpp>

#include "lookup.hpp"

namespace flipbook {

Pose poseOf(const Descriptor& descriptor, ClipId clip, int frame, bool flipX, bool flipY, SkinId skin) {
  const Clip* owner = descriptor.clip(clip);
  const Frame* shown = owner != nullptr ? elementAt(owner->frames, frame) : nullptr;
  return shown != nullptr ? poseOf(descriptor, *owner, *shown, flipX, flipY, skin) : Pose{};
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
