#include "image/background_colour.hpp"

#include "image/rows.hpp"

namespace fb {

void clearBackgroundColour(Bitmap& bitmap, Rgba background) {
  forEachRow(bitmap, [background](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if (pixel.r == background.r && pixel.g == background.g && pixel.b == background.b) pixel = {};
    }
  });
}

}  // namespace fb
