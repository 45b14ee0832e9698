#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "base/colour.hpp"
#include "base/geometry.hpp"

namespace fb {

/// Pixels, row by row. It can be moved but not copied, so pixels are never copied by accident.
class Bitmap {
 public:
  Bitmap() = default;
  explicit Bitmap(Size size);  ///< The pixels start transparent.
  /// Takes over pixels that came from `malloc`, as a decoder's do.
  static Bitmap adopt(Size size, void* pixels);

  Size size() const { return size_; }
  int width() const { return size_.w; }
  int height() const { return size_.h; }
  Rect bounds() const { return {0, 0, size_.w, size_.h}; }

  const Rgba& at(int x, int y) const { return pixels_.get()[offset(x, y)]; }
  Rgba& at(int x, int y) { return pixels_.get()[offset(x, y)]; }
  std::span<const Rgba> pixels() const { return {pixels_.get(), offset(0, size_.h)}; }
  std::span<Rgba> pixels() { return {pixels_.get(), offset(0, size_.h)}; }

  Bitmap cropped(Rect area) const;  ///< Transparent where `area` lies outside.
  Bitmap clone() const { return cropped(bounds()); }
  void paste(const Bitmap& source, Rect area, Point to);  ///< Replaces pixels; clipped to both bitmaps.
  void fill(Rect area, Rgba colour);

 private:
  struct Free {
    void operator()(Rgba* pixels) const;
  };
  std::size_t offset(int x, int y) const { return (static_cast<std::size_t>(y) * size_.w) + x; }

  Size size_;
  std::unique_ptr<Rgba, Free> pixels_;
};

using BitmapRef = std::shared_ptr<const Bitmap>;

/// Returns the bounding box of the ink in `area`, in the bitmap's coordinates. It is empty if there is no ink.
Rect inkBounds(const Bitmap& bitmap, Rect area);
bool hasInk(const Bitmap& bitmap, Rect area);

}  // namespace fb
