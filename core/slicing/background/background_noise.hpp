// Backgrounds that are not one exact colour, as compression, resizing, dithering and careless erasing leave them.
#pragma once

#include <optional>
#include <span>

#include "image/background_colour.hpp"

namespace fb {

/// Whether the colour is as garish as magenta or pure green, which artists choose because no drawing needs them.
inline bool isKeyColour(Rgba colour) {
  const auto isFull = [](int channel) { return channel <= 16 || channel >= 239; };
  return isFull(colour.r) && isFull(colour.g) && isFull(colour.b) &&
         std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b}) > 128;
}

/// Each of these is given a sample of the pixels round the sheet, or round its cells.
std::optional<Background> findChequeredBackground(const Bitmap& sheet, std::span<const Rgba> rim);
/// Finds a colour that much of the sheet is near, though no one colour fills the rim. `scattered` is from all over it.
std::optional<Background> findUnevenBackground(const Bitmap& sheet, std::span<const Rgba> rim,
                                               std::span<const Rgba> scattered);
/// Returns `key`, with a tolerance if the sheet's background strays from it.
Background withMeasuredNoise(const Bitmap& sheet, std::span<const Rgba> rim, Rgba key);

}  // namespace fb
