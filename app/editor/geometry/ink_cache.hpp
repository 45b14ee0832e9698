#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// Caches `inkBounds` for as long as the bitmap lives, because every thumbnail needs it on every frame. A null bitmap
/// gives an empty rectangle.
Rect cachedInkBounds(const BitmapRef& bitmap, Rect area);

}  // namespace fb
