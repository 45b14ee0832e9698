// How free cells are ordered, and where they stand.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// The positions of `rects` as rows from the top, each from the left. Those that mostly overlap in height share a row.
std::vector<std::vector<std::size_t>> rowsByOverlap(std::span<const Rect> rects);
/// Puts the free cells in reading order, and indexes them.
void sortFreeCells(Sheet& sheet);

/// Where the drawing in `cell` stands, from the cell's corner: on its lowest ink, under its trunk. None without ink.
std::optional<PointF> findFeet(const Bitmap& pixels, Rect cell);
/// Gives cells that the artist has aligned one pivot, the median of their feet.
void shareFeet(std::span<FreeCell* const> cells);
/// Adds cells with new ids, each standing on its feet. They go last, until `sortFreeCells`.
std::vector<CellKey> appendFreeCells(Sheet& sheet, std::span<const Rect> rects, const Bitmap& pixels);
/// Replaces the sheet's grid and free cells. An island keeps the id of an old cell with the very same rectangle.
void setCells(Sheet& sheet, const std::optional<Grid>& grid, std::span<const Rect> islands, const Bitmap& pixels);

}  // namespace fb
