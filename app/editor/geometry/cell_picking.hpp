// The ways of picking several cells at once. All of them pass over empty cells.
#pragma once

#include "image/bitmap.hpp"
#include "model/project.hpp"

namespace fb {

using Cells = std::vector<CellRef>;

/// Without `pixels`, no cell counts as empty.
struct CellPicker {
  const Sheet& sheet;
  const Bitmap* pixels = nullptr;

  Cells all() const;
  /// In reading order, wrapping across rows; backwards if `to` comes first.
  Cells range(CellKey from, CellKey to) const;
  Cells row(int row) const;
  Cells column(int column) const;
  /// The cells that a rectangle touches, row by row, starting at the corner where the drag began.
  Cells block(Point from, Point to) const;
};

}  // namespace fb
