// Ways to pick several cells at once. All of them skip empty cells.
#pragma once

#include "image/bitmap.hpp"
#include "model/project.hpp"

namespace fb {

using Cells = std::vector<CellRef>;

/// Without `pixels`, no cell counts as empty.
struct CellPicker {
  const Sheet& sheet;
  const Bitmap* pixels = nullptr;
  std::vector<BitmapRef> parts;  ///< A cell in which only a worn part has ink is not empty.

  Cells all() const;
  /// Returns the cells in reading order, across rows, or backwards if `to` comes first.
  Cells range(CellKey from, CellKey to) const;
  Cells row(int row) const;
  Cells column(int column) const;
  /// Returns the cells that a rectangle touches, row by row, starting at the corner where the drag began.
  Cells block(Point from, Point to) const;
};

}  // namespace fb
