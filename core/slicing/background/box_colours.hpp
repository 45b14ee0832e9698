#pragma once

#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// The colours of the boxes that lie behind the drawings, on a sheet whose page has the opaque colour `page`.
std::vector<Rgba> findBoxColours(const Bitmap& sheet, Rgba page);

}  // namespace fb
