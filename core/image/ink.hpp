// Where a sheet is not transparent, measured in one pass over its pixels.
#pragma once

#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// Pixels that are connected by their sides or corners.
struct InkPart {
  Rect box;
  int pixels = 0;
};

/// One number for each column, or for each row, and one more for the end.
struct InkProfile {
  std::vector<int> pixels;
  std::vector<int> before;  ///< The sum of `pixels` up to there.
  std::vector<int> joined;  ///< Pixels of ink that have ink just before them, so that a cut there would split them.
};

/// Parts are counted as they begin, from the top, so the arms of a U count as two.
constexpr std::size_t maxInkParts = 4'000'000;

struct Ink {
  Rect bounds;
  InkProfile columns, rows;
  std::vector<InkPart> parts;  ///< By their first pixel, from the top.
  bool tooManyParts = false;   ///< There are over `maxInkParts`, so `parts` is empty.
};

Ink measureInk(const Bitmap& sheet);
/// Leaves the profiles empty, and stops as soon as there are too many parts.
Ink measureInkParts(const Bitmap& sheet);

/// Whether the box is tight round its ink. It reads only the edges.
bool hasInkOnAllEdges(const Bitmap& pixels, Rect box);

}  // namespace fb
