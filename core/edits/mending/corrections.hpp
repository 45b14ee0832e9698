// The ways in which the artist corrects a slicing. None changes the sheet: each returns what is to be done.
#pragma once

#include "edits/mending/recut.hpp"
#include "edits/mending/valleys.hpp"

namespace fb {

struct Correction {
  enum class Kind : std::uint8_t { Split, Merge, SetAside, BringBack };

  Kind kind = Kind::Split;
  Recut recut;
  /// What was done, for finding cells that are alike: the first cell that was split with its pieces, the box round the
  /// merged cells with their ink, or what was set aside or brought back.
  Rect whole;
  CellPieces pieces;
};

/// `count` is columns and rows. With 0 rows, it is that many pieces, laid out as suits each cell.
Correction splitCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells, Point count);
/// Cuts each cell that the line crosses. One that is nearly level or upright slips into a valley within `reach`.
Correction cutAlongLine(const Sheet& sheet, const Bitmap& pixels, PointF from, PointF to, int reach);
/// The merged cell also takes in the cells that lie wholly within it.
Correction mergeCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells);
/// Merges the cells that `area` touches, with what is set aside within it. If it is a box round some cells, another
/// that it only reaches into gives up just the parts that it touches, and the rest stays a cell.
Correction mergeWithin(const Sheet& sheet, const Bitmap& pixels, Rect area);
/// A cell that is blank, or whose ink another cell holds too, is just removed.
Correction setCellsAside(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells);
Correction bringBack(std::span<const Rect> setAside);

}  // namespace fb
