// A key colour: the background that stands for "nothing" in a sheet without transparency.
#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// Makes every pixel of that colour transparent black, so that no filtering can bleed it back in.
void clearKeyColour(Bitmap& bitmap, Rgba key);

}  // namespace fb
