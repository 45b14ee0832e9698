#pragma once

#include <map>

#include "bitmap.hpp"
#include "project.hpp"

namespace fb {

/// The pixels of a project's sheets. They are kept apart from it, so undo never holds them.
using SheetPixels = std::map<SheetId, BitmapRef>;

/// With the key colour transparent, and loose frames composed as they were last laid out.
Result<BitmapRef> loadSheetPixels(const Sheet& sheet);
/// Leaves out the sheets that cannot be read.
SheetPixels loadReadablePixels(const Project& project);

/// The cells that are not empty, in reading order.
std::vector<CellKey> inkedCells(const Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
