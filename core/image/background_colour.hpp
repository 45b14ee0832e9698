// The background colour stands for transparency in a sheet that has none.
#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// Makes every pixel of that colour transparent black, so that no filtering can bleed it back in.
void clearBackgroundColour(Bitmap& bitmap, Rgba background);

}  // namespace fb
