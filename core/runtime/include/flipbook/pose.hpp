// What to draw for a frame. A pose is made inline, so a game pays only for the fields that it reads.
#pragma once

#include <flipbook/compiler_hints.hpp>
#include <flipbook/descriptor.hpp>

namespace flipbook {

/// A frame, ready to draw: copy `rect` of `image` to `dest` plus the object's position, with the flips.
struct Pose {
  int image = 0;  ///< Already swapped for the skin's image, if a skin is set.
  Rect rect;
  RectF dest;
  bool flipX = false, flipY = false;
  const Frame* frame = nullptr;  ///< The frame that it was made from; null if nothing shows.

  /// The frame's boxes and points, like `dest`: mirrored, and relative to the object's position.
  std::optional<RectF> box(std::string_view name) const;
  std::optional<PointF> point(std::string_view name) const;
  template <class Visit>
  void forEachBox(Visit visit) const {
    if (frame == nullptr) return;
    for (const Box& each : frame->boxes) visit(std::string_view(each.name), place(each.rect));
  }
  template <class Visit>
  void forEachPoint(Visit visit) const {
    if (frame == nullptr) return;
    for (const NamedPoint& each : frame->points) visit(std::string_view(each.name), place(each.at));
  }

  /// The frame's value of that name; null if it has none.
  const Value* value(std::string_view name) const { return frame != nullptr ? frame->findValue(name) : nullptr; }
  /// These give `otherwise` unless the frame has a value of that name and kind.
  double number(std::string_view name, double otherwise = 0) const;
  std::string_view text(std::string_view name, std::string_view otherwise = {}) const;

  /// Converts from the cell's coordinates to those of `dest`.
  FLIPBOOK_ALWAYS_INLINE RectF place(RectF inCell) const {
    const PointF pivot = frame != nullptr ? frame->pivot : PointF{};
    return {flipX ? pivot.x - inCell.x - inCell.w : inCell.x - pivot.x,
            flipY ? pivot.y - inCell.y - inCell.h : inCell.y - pivot.y, inCell.w, inCell.h};
  }
  PointF place(PointF inCell) const;
};

/// The pose of one frame of a clip, without a player.
Pose poseOf(const Descriptor& descriptor, ClipId clip, int frame, bool flipX = false, bool flipY = false,
            SkinId skin = SkinId::Nothing);

/// The same, for a frame that is known to be one of the clip's.
FLIPBOOK_ALWAYS_INLINE Pose poseOf(const Descriptor& descriptor, const Clip& clip, const Frame& frame, bool flipX,
                                   bool flipY, SkinId skin) {
  if (static_cast<std::size_t>(frame.sprite) >= descriptor.sprites.size()) return {};
  const Sprite& sprite = descriptor.sprites[static_cast<std::size_t>(frame.sprite)];
  Pose pose;
  pose.image = descriptor.skinnedImage(sprite.image, skin);
  pose.rect = sprite.rect;
  pose.flipX = flipX != (clip.flipX != frame.flipX);
  pose.flipY = flipY != (clip.flipY != frame.flipY);
  pose.frame = &frame;
  pose.dest = pose.place(sprite.rectInCell());
  return pose;
}

}  // namespace flipbook
