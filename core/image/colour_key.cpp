#include "image/colour_key.hpp"

namespace fb {

void clearKeyColour(Bitmap& bitmap, Rgba key) {
  for (Rgba& pixel : bitmap.pixels()) {
    if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = {};
  }
}

}  // namespace fb
