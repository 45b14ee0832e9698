#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "image/bitmap.hpp"

struct ImFont;

namespace fb {

/// What the panels need from the system. The desktop gives the real thing; tests give a stand-in without a window.
class Host {
 public:
  /// Bitmaps are shown in square tiles of this size, so one larger than the largest texture still shows.
  static constexpr int tileSize = 2048;
  enum class Font : std::uint8_t { Body, Bold, Small, Smaller, Smallest, Title, BigIcon };

  virtual ~Host() = default;

  /// Returns the ImGui texture of the tile at that column and row, cut off at the bitmap's edge. It is made when first
  /// asked for, and lasts as long as the bitmap.
  virtual std::uintptr_t texture(const BitmapRef& bitmap, Point tile) = 0;
  virtual ImFont* font(Font which) = 0;
  /// Makes the characters of `text` readable from the next frame on, where the system has a font for them.
  virtual void needGlyphs(std::string_view text) = 0;
  /// Returns the pixels in a unit of layout, which is 2 on a display of double scale.
  virtual float scale() const = 0;
  virtual void setTitle(const std::string& title) = 0;
  /// Returns the text on the system's clipboard, which is empty if it holds something else.
  virtual std::string clipboard() = 0;
  virtual void setClipboard(const std::string& text) = 0;
};

}  // namespace fb
