// Finds which drawing of a part's image goes with which cell of its sheet. It is the one in the same place, unless one
// of the two has been rearranged without the other.
#pragma once

#include "model/layer.hpp"

namespace fb {

PartPrint partPrintOf(const Bitmap& image, Rect cell);
/// Takes the image as laid out like the sheet.
PartCells partCellsAsLaid(const Sheet& sheet, const Bitmap& image);
/// Looks for the drawings that were `seen` in the image as it is now. One that is not found counts as repainted.
PartCells findPartCells(const PartCells& seen, const Sheet& sheet, const Bitmap& image);
/// Returns the image with each drawing in the place of its cell.
BitmapRef laidOutLikeSheet(const BitmapRef& image, const PartCells& cells, const Sheet& sheet);

/// Returns text such as `not laid out like body.png, and followed by fingerprints in 3 cells`.
std::string describeMovedDrawings(const PartCells& cells, const Sheet& sheet);
/// True if `pixels` have drawings in other cells than the sheet remembers. Its parts wait until that has been followed.
bool hasUnfollowedMoves(const Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
