// A change of some of a sheet's cells. Each mending tool works one out, so that it can be shown before it is applied.
#pragma once

#include "image/bitmap.hpp"
#include "model/project.hpp"

namespace fb {

struct Recut {
  std::vector<CellKey> removed;
  std::vector<Rect> added;  ///< What is set aside within these comes back.
  std::vector<Rect> setAside;

  bool empty() const { return removed.empty() && added.empty() && setAside.empty(); }
  void append(const Recut& more);
};

/// A cell, with the box round its ink. That is empty for a blank cell.
struct MendedCell {
  CellKey key;
  Rect rect, ink;
};

std::vector<MendedCell> measureCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> keys);
/// Returns the free cells, and those of the grid that have ink and lie under no free cell.
std::vector<MendedCell> cellsToMend(const Sheet& sheet, const Bitmap& pixels);

/// Returns the cells that it has added. A frame goes to the new cell that holds most of its old one's ink.
/// If it removes a cell of the grid, the rest of the grid becomes free cells, on which frames play as before.
std::vector<CellKey> applyRecut(Project& project, SheetId sheet, const Recut& recut, const Bitmap& pixels);

}  // namespace fb
