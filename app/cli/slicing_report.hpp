// A sheet's cells, as `slice` prints them.
#pragma once

#include "model/project.hpp"

namespace fb {

std::string slicingJson(const Sheet& sheet, const Bitmap& pixels);
std::string slicingSummary(const Sheet& sheet, const Bitmap& pixels);
/// The options that ask for this grid, or for islands: `--cell 32x32 --offset 1,1`.
std::string slicingFlags(const std::optional<Grid>& grid);

}  // namespace fb
