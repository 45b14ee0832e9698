// Where a character's body is, among its weapons, capes and tails.
#pragma once

#include "proposals/silhouette.hpp"

namespace fb {

/// Returns the box round the head, trunk and legs. It is empty if there is no ink.
Rect bodyOf(const Silhouette& frame);
/// Each of its edges is the median of the frames' own.
Rect usualBodyOf(const Silhouettes& frames);

/// Returns the point on the ground between the feet, relative to the pivot, or none if no picture has solid ink. Frames
/// in the air, soft shadows, and a weapon that rests on the ground beside the feet do not count.
std::optional<PointF> findStandingPoint(std::span<const FramePicture> pictures);

}  // namespace fb
