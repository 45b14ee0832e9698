#pragma once

#include "bitmap.hpp"
#include "project.hpp"

namespace fb {

/// Adds a looping clip for each row that has ink, without its empty cells. They are named `row_1`, `row_2`... (with
/// the file's name in front if the project has other sheets); a strip of one row is named after its file.
std::vector<ClipId> addRowClips(Project& project, SheetId sheet, const Bitmap& pixels);

}  // namespace fb
