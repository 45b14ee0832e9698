// Edits of a sheet's slicing. Clips are kept, and each frame moves to its drawing's new cell where that can be found.
#pragma once

#include <functional>
#include <set>

#include "base/progress.hpp"
#include "model/project.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// Also returns null for loose frames and sources, whose cells are fixed by their files.
const Sheet* sliceableSheet(const Project& project, SheetId id);
/// Returns the cells of the sheet that any frame shows, lost ones included.
std::set<CellKey> shownCells(const Project& project, SheetId sheet);
/// Sends each frame of `sheet` to the cell that `follow` gives for its own. Where that gives none, it gets a lost key.
void redirectFrames(Project& project, SheetId sheet, const std::function<std::optional<CellKey>(CellKey)>& follow);

/// Replaces the grid and the free cells. A frame goes to the new cell that holds most of its old one's ink.
void applySlicing(Project& project, SheetId sheet, const Slicing& slicing, const Bitmap& pixels);
/// Frames keep their column and row. This and the edits below mark the sheet as cut by hand.
void setGrid(Project& project, SheetId sheet, const std::optional<Grid>& grid);
/// Detects the cells of one part of a mixed sheet and adds them as free cells, in place of those that were there.
/// If it is cancelled, it returns no cells and leaves the project as it was.
std::vector<CellKey> detectRegion(Project& project, SheetId sheet, Rect region, const Bitmap& pixels,
                                  const Progress& progress = {});

/// Adds the islands and the set-aside of `added`, in place of the free cells `removed`, and returns the new cells.
/// A frame whose drawing is in none of them stays in its clip, and shows nothing.
std::vector<CellKey> replaceFreeCells(Project& project, SheetId sheet, const std::set<CellKey>& removed,
                                      const Slicing& added, const Bitmap& pixels);
/// These clip `rect` to the sheet, and line the cell up with its row. An empty result adds or changes nothing.
std::optional<CellKey> addFreeCell(Project& project, SheetId sheet, Rect rect, const Bitmap& pixels);
void setFreeCellRect(Project& project, CellRef cell, Rect rect, const Bitmap& pixels);

}  // namespace fb
