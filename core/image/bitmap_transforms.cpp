#include "image/bitmap_transforms.hpp"

namespace fb {

void mirror(Bitmap& bitmap, bool flipX, bool flipY) {
  if (flipY) std::ranges::reverse(bitmap.pixels());  // Which mirrors both ways.
  if (flipX == flipY) return;
  for (int y = 0; y < bitmap.height(); ++y) std::ranges::reverse(std::span(&bitmap.at(0, y), bitmap.width()));
}

void clearHiddenColours(Bitmap& bitmap) {
  std::ranges::replace_if(bitmap.pixels(), [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
}

void extrude(Bitmap& bitmap, Rect area, int width) {
  const int right = area.x + area.w - 1;
  const int bottom = area.y + area.h - 1;
  for (int i = 1; i <= width; ++i) {
    bitmap.paste(bitmap, {area.x, area.y, 1, area.h}, {area.x - i, area.y});
    bitmap.paste(bitmap, {right, area.y, 1, area.h}, {right + i, area.y});
  }
  const int left = area.x - width;
  for (int i = 1; i <= width; ++i) {
    bitmap.paste(bitmap, {left, area.y, area.w + (2 * width), 1}, {left, area.y - i});
    bitmap.paste(bitmap, {left, bottom, area.w + (2 * width), 1}, {left, bottom + i});
  }
}

Bitmap enlarged(const Bitmap& bitmap, int scale) {
  Bitmap large({bitmap.width() * scale, bitmap.height() * scale});
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < bitmap.width(); ++x) std::fill_n(&large.at(x * scale, y), scale, bitmap.at(x, y / scale));
  }
  return large;
}

}  // namespace fb
