// The outermost pixels of a sheet's cells, where its background is likeliest to show.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "image/bitmap.hpp"
#include "slicing/grid.hpp"

namespace fb {

/// Returns the pixels round each cell in the first row and column, or an even sample of some thousands of them.
std::vector<Rgba> rimPixels(const Bitmap& sheet, const Grid& grid);
double shareOfColour(std::span<const Rgba> pixels, Rgba colour);
Rgba commonestColour(std::span<const Rgba> pixels);
/// Returns the colour of more than half of the pixels.
std::optional<Rgba> majorityColour(std::span<const Rgba> pixels);

/// Whether the cells hold drawings with a background round them, and are not tiles that are painted to their edges.
bool holdsLooseDrawings(const Bitmap& sheet, const Grid& grid);

}  // namespace fb
