#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// `inkBounds`, remembered for as long as the bitmap lives, since every thumbnail asks on every frame.
/// Empty for no bitmap.
Rect cachedInkBounds(const BitmapRef& bitmap, Rect area);

}  // namespace fb
