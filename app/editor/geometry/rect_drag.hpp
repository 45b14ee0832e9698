#pragma once

#include <optional>

#include "base/geometry.hpp"

namespace fb {

/// Moves a rectangle, or the edges by which it was taken, in whole pixels.
struct RectDrag {
  RectF start;
  Point edge;  ///< For each axis: -1 the near edge, 1 the far edge, 0 neither. With neither, all of it moves.

  /// None if the pointer is neither in the rectangle nor within `reach` of it.
  static std::optional<RectDrag> grab(RectF rect, PointF pointer, float reach);
  /// Never less than a pixel wide or high.
  RectF moved(PointF by) const;
};

/// The whole pixels from one point to another, at least one.
Rect pixelsBetween(PointF from, PointF to);

}  // namespace fb
