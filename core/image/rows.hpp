// Passes over all pixels of a bitmap, made row by row so that they can be cancelled.
#pragma once

#include <algorithm>

#include "base/cancellation.hpp"
#include "image/bitmap.hpp"

namespace fb {

/// Calls `visit` with a span of each row, from the top. The bitmap may be const.
template <class AnyBitmap, class Visit>
void forEachRow(AnyBitmap& bitmap, Visit visit) {
  for (int y = 0; y < bitmap.height(); ++y) {
    checkpoint(bitmap.width());
    visit(std::span(&bitmap.at(0, y), bitmap.width()));
  }
}

template <class Test>
bool allPixels(const Bitmap& bitmap, Test test) {
  for (int y = 0; y < bitmap.height(); ++y) {
    checkpoint(bitmap.width());
    if (!std::ranges::all_of(std::span(&bitmap.at(0, y), bitmap.width()), test)) return false;
  }
  return true;
}

/// Also true of a bitmap without pixels.
inline bool isOneColour(const Bitmap& bitmap) {
  return bitmap.pixels().empty() || allPixels(bitmap, [first = bitmap.at(0, 0)](Rgba pixel) { return pixel == first; });
}

}  // namespace fb
