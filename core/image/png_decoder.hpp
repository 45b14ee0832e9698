// Large PNGs are decoded by libpng, which works row by row. stb_image would do it in one call that cannot be cancelled.
#pragma once

#include <iosfwd>
#include <optional>

#include "image/bitmap.hpp"

namespace fb {

/// Gives the same pixels as stb_image, and like it ignores checksums. None if the file is no PNG of that size, or
/// anything in it is irregular; stb_image then decides what it holds.
std::optional<Bitmap> decodePngByRows(std::istream& stream, Size size);

}  // namespace fb
