// Lays cells out on one image, untrimmed and without gaps. It is quick, where an atlas is tight.
#pragma once

#include "export/packing/atlas.hpp"
#include "image/compositing.hpp"

namespace fb {

constexpr int longestPageSide = 16384;

struct CellLayout {
  Size size{1, 1};
  std::vector<Rect> cells;  ///< In the order in which they were given. An empty one stays empty.
};

/// Puts the cells in rows, on an image that is about square.
CellLayout layOutInRows(std::vector<Rect> cells);
/// Leaves the cells where they are, on an image of at least that size. If two overlap, or the image would be larger
/// than a page, it puts them in rows.
CellLayout layOutInPlace(std::vector<Rect> cells, Size size);

struct PlacedDrawing {
  const SkinVariants* variants = nullptr;
  Point corner;
};

/// Draws them back to front, in the original and in each of `skinCount` skins.
SkinVariants drawTogether(std::span<const PlacedDrawing> drawings, Size size, std::size_t skinCount,
                          decltype(&drawOver) draw = drawOver);

bool hasSamePixels(const Bitmap& a, const Bitmap& b);

}  // namespace fb
