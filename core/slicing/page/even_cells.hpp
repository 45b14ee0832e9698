// Gives the frames of a grid within a page cells of one size, so that they play as the artist aligned them.
#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace fb {

/// Takes the frames' tight boxes, and returns their cells in reading order. Frames that stand at even steps in a row
/// get equal cells, unless one would then reach into another frame or into `others`.
std::vector<Rect> withEvenCells(std::vector<Rect> frames, std::span<const Rect> others, Size sheet);

}  // namespace fb
