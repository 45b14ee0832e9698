// How free cells are ordered, and where they stand.
#pragma once

#include <span>

#include "model/project.hpp"
#include "slicing/cell_rows.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// Returns the positions in `sheet.freeCells` of each row's cells.
CellRows rowsOfFreeCells(const Sheet& sheet);
/// Puts the free cells in reading order, and indexes them.
void sortFreeCells(Sheet& sheet);

/// Returns the point under the drawing's trunk, level with its lowest ink, relative to the cell. None if it has no ink.
std::optional<PointF> findFeet(const Bitmap& pixels, Rect cell);
/// Gives all `cells` one pivot, the median of their feet. It is for cells that the artist has already aligned.
void applyMedianFeet(std::span<FreeCell* const> cells);
/// Adds cells with new ids, each standing on its feet. They go last, until `sortFreeCells`.
std::vector<CellKey> appendFreeCells(Sheet& sheet, std::span<const Rect> rects, const Bitmap& pixels);
/// Replaces the sheet's grid, free cells and what is set aside, so it no longer counts as cut by hand. An island keeps
/// the id of an old cell with the very same rectangle.
void setCells(Sheet& sheet, const Slicing& slicing, const Bitmap& pixels);

}  // namespace fb
