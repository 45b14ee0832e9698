// Boxes that the artist put behind or round the frames, which tell the cells outright.
#pragma once

#include "image/ink.hpp"

namespace fb {

/// The colours of the boxes that lie behind the drawings, on a sheet whose page has the opaque colour `page`.
std::vector<Rgba> findBoxColours(const Bitmap& sheet, Rgba page);
/// Where the boxes were, once their colours have been cleared. It leaves out panels that hold several frames.
std::vector<Rect> findClearedBoxes(const Bitmap& sheet, const Ink& ink);

struct RuledCells {
  std::vector<Rect> cells;  ///< Within the lines.
  Rgba colour;
};

/// Cells that are drawn round with thin lines of one colour, each on its own or as a table of any shape.
RuledCells findRuledCells(const Bitmap& sheet, const Ink& ink);

}  // namespace fb
