// Tells pixel art from painted art.
#pragma once

#include "image/bitmap.hpp"

namespace fb {

struct ArtStyle {
  bool painted = false;  ///< It has soft outlines or smooth shading, as drawn, rendered and vector art have.
  std::int64_t ink = 0;  ///< How many pixels the verdict rests on.
};

ArtStyle artStyleOf(const Bitmap& picture);

/// Whether the ink is made of squares of one colour with that side, as enlarged pixel art is.
bool isDrawnInBlocks(const Bitmap& picture, int side);

}  // namespace fb
