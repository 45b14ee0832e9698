// Formats a sheet's cells for the `slice` command.
#pragma once

#include "model/project.hpp"

namespace fb {

std::string slicingJson(const Sheet& sheet, const Bitmap& pixels);
std::string slicingSummary(const Sheet& sheet, const Bitmap& pixels);
/// Returns the flags that ask for this grid, such as `--cell 32x32 --offset 1,1`, or `--islands` for none.
std::string slicingFlags(const std::optional<Grid>& grid);

}  // namespace fb
