#pragma once

#include <map>

#include "image/bitmap.hpp"
#include "model/project.hpp"

namespace fb {

/// The pixels of a project's sheets. They are kept apart from it, so undo never holds them.
using SheetPixels = std::map<SheetId, BitmapRef>;

/// The cells that are not empty, in reading order.
std::vector<CellKey> inkedCells(const Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
