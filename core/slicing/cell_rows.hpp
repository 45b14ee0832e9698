// The rows that a reader sees in free cells.
#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace fb {

/// Each row lists indices of rectangles, from the left.
using CellRows = std::vector<std::vector<std::size_t>>;

/// Groups the indices of `rects` into rows, from the top. Rectangles that mostly overlap in height share a row.
CellRows rowsByOverlap(std::span<const Rect> rects);
/// The same for a sheet that may have blocks side by side, each with rows of its own. A row also ends at a gap far
/// wider than its others, and where one grid meets another.
CellRows rowsOfCells(std::span<const Rect> rects);

}  // namespace fb
