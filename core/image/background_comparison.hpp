// The first step of clearing a background: how each pixel's colour compares with it.
#pragma once

#include "image/background_colour.hpp"
#include "image/chequers.hpp"
#include "image/pixel_verdicts.hpp"

namespace fb {

/// Gives each pixel its contrast, and the verdict `Ink`, `Faint` or `Matching`.
PixelVerdicts compareWithBackground(const Bitmap& image, const Background& background,
                                    const std::optional<Chequers>& chequers);

}  // namespace fb
