// Boxes that the artist put behind or round the frames, which tell the cells outright.
#pragma once

#include <optional>

#include "image/ink.hpp"

namespace fb {

constexpr int smallestFrameSide = 6;

/// Where the boxes were, once their colours have been cleared. It leaves out panels that hold several frames.
std::vector<Rect> findClearedBoxes(const Bitmap& sheet, const Ink& ink);

struct RuledCells {
  std::vector<Rect> cells;     ///< Within the lines, without those that hold several frames.
  std::vector<Point> corners;  ///< A pixel of each set of lines, those round empty cells too.
};

/// Cells that are drawn round with thin lines of one colour, each on its own or as a table of any shape.
std::optional<RuledCells> findRuledCells(const Bitmap& sheet, const Ink& ink);

}  // namespace fb
