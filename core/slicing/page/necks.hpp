#pragma once

#include <vector>

#include "image/bitmap.hpp"
#include "slicing/page/measures.hpp"

namespace fb {

/// How much a drawing continues from one pixel to its neighbour: 1 if both are opaque and of one colour.
inline float flowBetweenPixels(Rgba a, Rgba b) { return std::min(a.a, b.a) / (255 + (2.f * colourChange(a, b))); }

/// Parts the ink of `area` by level cuts through its necks or, if `upright`, by upright cuts. Returns for each pixel of
/// the area, row by row, the number of the stretch of ink that it is in, or -1.
std::vector<int> stretchesBetweenNecks(const Bitmap& sheet, Rect area, bool upright);

}  // namespace fb
