#pragma once

#include "slicing/grid.hpp"

namespace fb {

/// A drag that shapes a grid. A cell's right and bottom edges set the size, the first cell sets the offset, and any
/// other cell the spacing.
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
