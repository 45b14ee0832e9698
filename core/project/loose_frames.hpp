// A sheet that has no image of its own, but a file for each cell. `layOutLooseFrames` is in project.hpp.
#pragma once

#include <span>

#include "project.hpp"

namespace fb {

/// A laid-out sheet with a cell for each file, clip by clip.
Result<Sheet> looseFrameSheet(std::span<const Path> files);
/// Each file in its cell, and cut off there if it has grown since the layout.
Result<Bitmap> composeLooseFrames(const Sheet& sheet);
/// Stands frames of different sizes on their feet. Clips of one size stay as the artist aligned them.
void alignLooseFrames(Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
