// Packs drawings into one image.
#pragma once

#include <span>
#include <vector>

#include "bitmap.hpp"
#include "error.hpp"

namespace fb {

struct AtlasOptions {
  int padding = 1;          ///< Transparent pixels between two drawings.
  int longestSide = 16384;  ///< Of the image.
};

struct Packing {
  Size size;
  std::vector<Point> corners;  ///< One for each size that was given.
};

/// The smallest, squarish arrangement over a range of widths, without rotation. The same input gives the same result.
Result<Packing> packSizes(std::span<const Size> sizes, const AtlasOptions& options);

/// An untrimmed cell of some bitmap.
struct AtlasCell {
  const Bitmap* pixels = nullptr;
  Rect rect;
};

struct Atlas {
  Bitmap image;
  std::vector<flipbook::Sprite> sprites;  ///< One for each cell. An empty cell's has no area.
};

/// Trims each cell to its ink, and stores identical drawings once.
Result<Atlas> buildAtlas(std::span<const AtlasCell> cells, const AtlasOptions& options = {});

}  // namespace fb
