// Where a cell is best cut: through its gaps, or else where its ink is thinnest.
#pragma once

#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// The parts of a cell that have ink, in reading order.
struct CellPieces {
  std::vector<Rect> rects;
  /// The most ink that one cut passes through, where 0 is a gap and 1 the cell's usual thickness.
  double severed = 0;
};

/// Cuts into `count.x` columns and `count.y` rows. The pieces are tight, unless the cell was padded and even pieces
/// serve as well: those keep the artist's alignment.
CellPieces splitAtValleys(const Bitmap& pixels, Rect cell, Point count);
/// Cuts into that many pieces, in the columns and rows that suit the ink.
CellPieces splitIntoCount(const Bitmap& pixels, Rect cell, int count);
/// Cuts again and again, wherever that severs no more than `thickest` and leaves no piece under `smallest`.
CellPieces splitAtNecks(const Bitmap& pixels, Rect cell, Size smallest, double thickest);

/// Cuts once, at the thinnest ink within `reach` of the line `at` of the sheet, which is an x if `sideBySide`.
CellPieces splitNear(const Bitmap& pixels, Rect cell, bool sideBySide, int at, int reach);
/// Returns the boxes round the ink on either side of a line. They may overlap.
CellPieces splitBySlantedLine(const Bitmap& pixels, Rect cell, PointF from, PointF to);

}  // namespace fb
