// A sheet that has no image of its own, but a file for each cell.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// Makes a sheet with a cell for each file, laid out clip by clip.
Result<Sheet> looseFrameSheet(std::span<const Path> files);
/// Sets the cells' rectangles and the sheet's size from the files' present sizes. A failure changes nothing.
Result<> layOutLooseFrames(Sheet& sheet);
/// Draws each file into its cell, cut off if it has grown since the layout.
Result<Bitmap> composeLooseFrames(const Sheet& sheet);
/// Puts the pivots of frames of different sizes at their feet. Clips of one size stay as the artist aligned them.
void alignLooseFrames(Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
