#pragma once

#include <vector>

#include "image/bitmap.hpp"

namespace fb {

struct IndexedBitmap {
  std::vector<Rgba> palette;  ///< At most 256. The first is clear and the others are opaque.
  std::vector<std::uint8_t> indices;
  bool mergedColours = false;  ///< There were more than 255.
  bool roundedAlpha = false;   ///< Some pixels were translucent.
};

IndexedBitmap withPalette(const Bitmap& bitmap);

}  // namespace fb
