// A sheet that has no image of its own, but a file for each cell.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// A laid-out sheet with a cell for each file, clip by clip.
Result<Sheet> looseFrameSheet(std::span<const Path> files);
/// Sets the cells' rectangles and the sheet's size from the files' present sizes. A failure changes nothing.
Result<> layOutLooseFrames(Sheet& sheet);
/// Each file in its cell, and cut off there if it has grown since the layout.
Result<Bitmap> composeLooseFrames(const Sheet& sheet);
/// Stands frames of different sizes on their feet. Clips of one size stay as the artist aligned them.
void alignLooseFrames(Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
