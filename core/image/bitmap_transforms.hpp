#pragma once

#include "image/bitmap.hpp"

namespace fb {

void mirror(Bitmap& bitmap, bool flipX, bool flipY);
/// Makes every fully transparent pixel black.
void clearHiddenColours(Bitmap& bitmap);
/// Repeats the edge pixels of `area` outward, corners too.
void extrude(Bitmap& bitmap, Rect area, int width);
/// Each pixel becomes a square.
Bitmap enlarged(const Bitmap& bitmap, int scale);

}  // namespace fb
