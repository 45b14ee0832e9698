// A pose's boxes, points and values.
#include "shared_calls.hpp"

using namespace flipbook;
using namespace flipbook::c;

FoundPose flipbook::c::lookUpPose(const flipbook_pose* pose) {
  const auto* owner = lookUp<DescriptorObject>(pose != nullptr ? pose->descriptor : 0);
  if (pose == nullptr || owner == nullptr) return {};
  if (owner->revision != pose->revision) {
    fail({"the pose is from before its descriptor was reloaded"});
    return {};
  }
  FoundPose found{{}, owner};
  found.pose.image = pose->image;
  found.pose.rect = {pose->rect.x, pose->rect.y, pose->rect.w, pose->rect.h};
  found.pose.dest = {pose->dest.x, pose->dest.y, pose->dest.w, pose->dest.h};
  found.pose.flipX = pose->flip_x;
  found.pose.flipY = pose->flip_y;
  found.pose.frame = frameAt(owner->content, pose->clip, pose->frame);
  return found;
}

bool flipbook_pose_of(flipbook_descriptor descriptor, int32_t clip, int32_t frame, bool x, bool y, int32_t skin,
                      flipbook_pose* out) {
  const auto* owner = lookUp<DescriptorObject>(descriptor);
  if (owner == nullptr || frameAt(owner->content, clip, frame) == nullptr) return giveNothing(out);
  return give(out, toC(poseOf(owner->content, ClipId{clip}, frame, x, y, SkinId{skin}), clip, frame, *owner));
}

bool flipbook_pose_box(const flipbook_pose* pose, const char* name, flipbook_rectf* out) {
  const auto [shown, owner] = lookUpPose(pose);
  const std::optional<RectF> box = owner != nullptr ? shown.box(owner->strings.fromC(name)) : std::nullopt;
  return box ? give(out, toC(*box)) : giveNothing(out);
}

bool flipbook_pose_point(const flipbook_pose* pose, const char* name, flipbook_pointf* out) {
  const auto [shown, owner] = lookUpPose(pose);
  const std::optional<PointF> point = owner != nullptr ? shown.point(owner->strings.fromC(name)) : std::nullopt;
  return point ? give(out, toC(*point)) : giveNothing(out);
}

bool flipbook_pose_value(const flipbook_pose* pose, const char* name, flipbook_value* out) {
  const auto [shown, owner] = lookUpPose(pose);
  const Value* value = owner != nullptr ? shown.value(owner->strings.fromC(name)) : nullptr;
  return value != nullptr ? give(out, toC(*value, owner->strings)) : giveNothing(out);
}

bool flipbook_pose_box_at(const flipbook_pose* pose, int32_t index, flipbook_box* out) {
  const auto [shown, owner] = lookUpPose(pose);
  const Box* box = shown.frame != nullptr ? itemAt(shown.frame->boxes, index) : nullptr;
  return box != nullptr ? give(out, {owner->strings.toC(box->name), toC(shown.place(box->rect))}) : giveNothing(out);
}

bool flipbook_pose_point_at(const flipbook_pose* pose, int32_t index, flipbook_point* out) {
  const auto [shown, owner] = lookUpPose(pose);
  const NamedPoint* point = shown.frame != nullptr ? itemAt(shown.frame->points, index) : nullptr;
  if (point == nullptr) return giveNothing(out);
  return give(out, {owner->strings.toC(point->name), toC(shown.place(point->at))});
}

bool flipbook_pose_value_at(const flipbook_pose* pose, int32_t index, flipbook_value* out) {
  const auto [shown, owner] = lookUpPose(pose);
  const Value* value = shown.frame != nullptr ? itemAt(shown.frame->values, index) : nullptr;
  return value != nullptr ? give(out, toC(*value, owner->strings)) : giveNothing(out);
}

double flipbook_pose_number(const flipbook_pose* pose, const char* name, double otherwise) {
  const auto [shown, owner] = lookUpPose(pose);
  return owner != nullptr ? shown.number(owner->strings.fromC(name), otherwise) : otherwise;
}

const char* flipbook_pose_text(const flipbook_pose* pose, const char* name, const char* otherwise) {
  flipbook_value value;
  if (flipbook_pose_value(pose, name, &value) && value.is_text) return value.text;
  return otherwise != nullptr ? otherwise : "";
}
