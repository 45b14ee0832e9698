#include "image/bitmap.hpp"

#include <cstdlib>
#include <cstring>
#include <new>
#include <ranges>

#include "base/cancellation.hpp"

namespace fb {
namespace {

bool isInk(Rgba pixel) { return pixel.a != 0; }

std::span<const Rgba> rowIn(const Bitmap& bitmap, Rect area, int y) {
  return {&bitmap.at(area.x, y), static_cast<std::size_t>(area.w)};
}

}  // namespace

void Bitmap::Free::operator()(Rgba* pixels) const { std::free(pixels); }

Bitmap::Bitmap(Size size) {
  if (size.w <= 0 || size.h <= 0) return;
  size_ = size;
  pixels_.reset(static_cast<Rgba*>(std::calloc(offset(0, size.h), sizeof(Rgba))));
  if (!pixels_) throw std::bad_alloc();
}

Bitmap Bitmap::adopt(Size size, void* pixels) {
  if (pixels == nullptr) throw std::bad_alloc();
  Bitmap bitmap;
  bitmap.size_ = size;
  bitmap.pixels_.reset(static_cast<Rgba*>(pixels));
  return bitmap;
}

Bitmap Bitmap::cropped(Rect area) const {
  Bitmap part({area.w, area.h});
  part.paste(*this, area, {});
  return part;
}

void Bitmap::paste(const Bitmap& source, Rect area, Point to) {
  const Point shift{to.x - area.x, to.y - area.y};
  const Rect from = intersection(intersection(area, source.bounds()), Rect{-shift.x, -shift.y, size_.w, size_.h});
  for (int i = 0; i < from.h; ++i) {
    checkpoint(from.w);
    // In this order a bitmap can be pasted onto itself.
    const int y = from.y + (shift.y > 0 ? from.h - 1 - i : i);
    std::memmove(&at(from.x + shift.x, y + shift.y), &source.at(from.x, y), from.w * sizeof(Rgba));
  }
}

void Bitmap::fill(Rect area, Rgba colour) {
  area = intersection(area, bounds());
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(area.w);
    std::fill_n(&at(area.x, y), area.w, colour);
  }
}

Rect inkBounds(const Bitmap& bitmap, Rect area) {
  area = intersection(area, bitmap.bounds());
  Rect ink;
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(area.w);
    const auto row = rowIn(bitmap, area, y);
    const auto first = std::ranges::find_if(row, isInk);
    if (first == row.end()) continue;
    const auto end = std::ranges::find_if(std::views::reverse(row), isInk).base();
    ink = united(ink, Rect{area.x + static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1});
  }
  return ink;
}

bool hasInk(const Bitmap& bitmap, Rect area) {
  area = intersection(area, bitmap.bounds());
  for (int i = 0; i < area.h; ++i) {
    const int y = area.y + ((i + (area.h / 2)) % area.h);  // Start in the middle, where ink is likeliest.
    checkpoint(area.w);
    if (std::ranges::any_of(rowIn(bitmap, area, y), isInk)) return true;
  }
  return false;
}

}  // namespace fb
