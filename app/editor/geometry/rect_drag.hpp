#pragma once

#include <optional>

#include "base/geometry.hpp"

namespace fb {

/// A drag that moves a rectangle, or the edges that were grabbed, by whole pixels.
struct RectDrag {
  RectF start;
  Point edge;  ///< For each axis, -1 is the left or top edge, 1 the other, and 0 neither. (0, 0) moves it all.

  /// Returns none if the pointer is neither in the rectangle nor within `reach` of it.
  static std::optional<RectDrag> grab(RectF rect, PointF pointer, float reach);
  /// The result is at least one pixel wide and high.
  RectF moved(PointF by) const;
};

/// Returns the rectangle between two points, in whole pixels and at least 1x1.
Rect pixelsBetween(PointF from, PointF to);

}  // namespace fb
