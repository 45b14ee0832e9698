#pragma once

#include "image/bitmap.hpp"
#include "model/project.hpp"

namespace fb {

enum class Lines { Rows, Columns };

/// Adds a looping clip for each row that has ink, without its empty cells. They are named `row_1`, `row_2`... (with
/// the file's name in front if the project has other sheets); a strip of one row is named after its file.
/// Free cells form rows as a reader sees them, in place of the grid's cells under them. Loose frames group by their
/// names.
std::vector<ClipId> addRowClips(Project& project, SheetId sheet, const Bitmap& pixels, Lines lines = Lines::Rows);

/// Guesses columns for a single column, or if empty cells pad the columns and vertical neighbours are more alike.
Lines likelyLines(const Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
