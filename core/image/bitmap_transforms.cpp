#include "image/bitmap_transforms.hpp"

#include "base/cancellation.hpp"
#include "image/rows.hpp"

namespace fb {

void mirror(Bitmap& bitmap, bool flipX, bool flipY) {
  for (int y = 0; flipY && y < bitmap.height() / 2; ++y) {
    checkpoint(bitmap.width());
    std::swap_ranges(&bitmap.at(0, y), &bitmap.at(0, y) + bitmap.width(), &bitmap.at(0, bitmap.height() - 1 - y));
  }
  if (flipX) forEachRow(bitmap, std::ranges::reverse);
}

void clearHiddenColours(Bitmap& bitmap) {
  forEachRow(bitmap, [](std::span<Rgba> row) {
    std::ranges::replace_if(row, [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
  });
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
    checkpoint(large.width());
    for (int x = 0; x < bitmap.width(); ++x) std::fill_n(&large.at(x * scale, y), scale, bitmap.at(x, y / scale));
  }
  return large;
}

}  // namespace fb
