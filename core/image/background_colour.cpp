#include "image/background_colour.hpp"

#include <cstdlib>

#include "image/rows.hpp"

namespace fb {

bool Background::matches(Rgba pixel) const {
  return std::ranges::any_of(colours, [&](Rgba colour) {
    return std::max({std::abs(pixel.r - colour.r), std::abs(pixel.g - colour.g), std::abs(pixel.b - colour.b)}) <=
           tolerance;
  });
}

std::string describeBackground(const Background& background) {
  std::string text;
  for (const Rgba colour : background.colours) text += (text.empty() ? "" : ", ") + hexColour(colour);
  return background.tolerance > 0 ? text + " within " + std::to_string(background.tolerance) : text;
}

void clearBackgroundColour(Bitmap& bitmap, const Background& background) {
  forEachRow(bitmap, [&](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if (background.matches(pixel)) pixel = {};
    }
  });
}

}  // namespace fb
