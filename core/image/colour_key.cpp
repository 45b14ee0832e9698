#include "image/colour_key.hpp"

#include "image/rows.hpp"

namespace fb {

void clearKeyColour(Bitmap& bitmap, Rgba key) {
  forEachRow(bitmap, [key](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = {};
    }
  });
}

}  // namespace fb
