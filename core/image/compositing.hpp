#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// Draws `top` over the canvas with its corner at `at`, as a game blends straight alpha. It is clipped to the canvas.
void drawOver(Bitmap& canvas, const Bitmap& top, Point at = {});

}  // namespace fb
