// Packs drawings into as few images as they need.
#pragma once

#include "export/packing/packing.hpp"

namespace fb {

/// One picture in the original, then in each skin. A skin that changes nothing shares the original's bitmap.
using SkinVariants = std::vector<BitmapRef>;

/// An untrimmed cell of some picture.
struct AtlasCell {
  const SkinVariants* variants = nullptr;
  Rect rect;
  bool flipX = false, flipY = false;  ///< It is stored mirrored.
};

/// Cells trimmed to the ink of all their skins, with identical drawings kept once.
struct TrimmedCells {
  struct Cell {
    std::size_t drawing = 0;
    Rect ink;  ///< Relative to the mirrored cell. It is empty for a blank cell, whose drawing is one clear pixel.
  };
  std::vector<SkinVariants> drawings;
  std::vector<Cell> cells;
};

TrimmedCells trimCells(std::span<const AtlasCell> cells);

struct Atlas {
  struct Place {
    int page = 0;
    Rect rect;
  };
  std::vector<SkinVariants> pages;
  std::vector<Place> places;  ///< One for each drawing.
};

/// All skins share one layout.
Result<Atlas> buildAtlas(std::span<const SkinVariants> drawings, const PackOptions& options);

}  // namespace fb
