// Parts of the ink that could be letters.
#pragma once

#include <optional>

#include "image/ink.hpp"
#include "slicing/page/measures.hpp"

namespace fb {

/// A letter, or several that touch.
struct Glyph {
  Rect box;
  int pixels = 0;
  Rgba colour;
  int strokes = 0;      ///< How many a level line through its middle crosses.
  float thickness = 0;  ///< Of its strokes on average, in pixels.
  int thickest = 0;     ///< The side of the largest square that fits in a stroke.
  int bulk = 0;         ///< The same, with its soft edge or outline.
  int strokePixels = 0;
  int contrast = 0;  ///< Between the strokes and that edge.
};

constexpr int shortestLetter = 5, tallestGlyph = 48;

/// Returns none unless the part has one colour, apart from a soft edge or an outline.
std::optional<Glyph> asGlyph(const Bitmap& sheet, const InkPart& part);

}  // namespace fb
