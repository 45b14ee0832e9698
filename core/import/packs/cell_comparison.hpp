// Quick measures of how well a grid suits an image, and of how alike two of its cells are.
#pragma once

#include "image/bitmap.hpp"
#include "slicing/grid.hpp"

namespace fb {

/// Each is a share of the pixels that have ink in either cell.
struct CellOverlap {
  double shape = 0;   ///< Both have ink there.
  double colour = 0;  ///< And it has about the same colour.
};

/// The cells have one size. Large ones are only sampled.
CellOverlap overlapOfCells(const Bitmap& pixels, Rect a, Rect b, bool mirrored = false);
/// Compares the ink that the grid's cuts part with that which cuts through its cells would part, on the worse axis.
/// It is 0 for clean cuts, and about 1 for cuts that are no better than any others.
double flowOverCuts(const Bitmap& pixels, const Grid& grid);
/// `block` is a rectangle of cells, and `a` and `b` are two of its rows. Returns by how much the one is more like the
/// other's mirror image than like the other itself. It is clearly above 0 for a figure seen from its two sides.
double mirrorLeadOfRows(const Bitmap& pixels, const Grid& grid, Rect block, int a, int b);

}  // namespace fb
