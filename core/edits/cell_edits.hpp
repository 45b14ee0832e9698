// Edits of a sheet's slicing. Clips are kept, and each frame moves to its drawing's new cell where that can be found.
#pragma once

#include <set>
#include <span>

#include "base/progress.hpp"
#include "model/project.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// Returns the cells of the sheet that any frame shows, lost ones included.
std::set<CellKey> shownCells(const Project& project, SheetId sheet);

/// Replaces the grid and the free cells. A frame goes to the new cell that holds most of its old one's ink.
void applySlicing(Project& project, SheetId sheet, const Slicing& slicing, const Bitmap& pixels);
/// Frames keep their column and row. This and the edits below mark the sheet as cut by hand.
void setGrid(Project& project, SheetId sheet, const std::optional<Grid>& grid);
/// Detects the cells of one part of a mixed sheet and adds them as free cells, in place of those that were there.
/// If it is cancelled, it returns no cells and leaves the project as it was.
std::vector<CellKey> detectRegion(Project& project, SheetId sheet, Rect region, const Bitmap& pixels,
                                  const Progress& progress = {});

/// These clip `rect` to the sheet, and put the cell's pivot at its feet. An empty result adds or changes nothing.
std::optional<CellKey> addFreeCell(Project& project, SheetId sheet, Rect rect, const Bitmap& pixels);
void setFreeCellRect(Project& project, CellRef cell, Rect rect, const Bitmap& pixels);
/// Cuts it in two at its widest gap, or else at the thinnest ink near the middle.
/// Returns the parts. The first keeps the key.
std::vector<CellKey> splitFreeCell(Project& project, CellRef cell, const Bitmap& pixels);
/// Merges the cells into the first of them, which all their frames then show.
void mergeFreeCells(Project& project, std::span<const CellRef> cells, const Bitmap& pixels);
/// Frames that showed these cells stay in their clips, and show nothing.
void removeFreeCells(Project& project, std::span<const CellRef> cells);

}  // namespace fb
