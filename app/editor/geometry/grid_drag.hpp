#pragma once

#include "slicing/grid.hpp"

namespace fb {

/// Shapes a grid by hand: a cell's far edges set the size, the first cell the offset, and any other the spacing.
struct GridDrag {
  Grid start;
  Size image;
  Point cell;  ///< The column and row that was grabbed.
  bool rightEdge = false, bottomEdge = false;

  /// `reach` is how near, in the image's pixels, the pointer must be to take an edge.
  static GridDrag grab(const Grid& grid, Size image, PointF pointer, float reach);
  bool resizes() const { return rightEdge || bottomEdge; }
  Grid moved(PointF by) const;
};

}  // namespace fb
