// Packs drawings into as few images as they need.
#pragma once

#include "export/packing/packing.hpp"

namespace fb {

/// One picture as the project has it, then as each skin has it. Where a skin changes nothing, it shares the first.
using Looks = std::vector<BitmapRef>;

/// An untrimmed cell of some picture.
struct AtlasCell {
  const Looks* looks = nullptr;
  Rect rect;
  bool flipX = false, flipY = false;  ///< It is stored mirrored.
};

/// Cells trimmed to the ink of all their looks, with identical drawings kept once.
struct Drawings {
  struct Cell {
    std::size_t drawing = 0;
    Rect ink;  ///< In the cell, once that is mirrored. An empty cell has none, and one clear pixel for a drawing.
  };
  std::vector<Looks> drawings;
  std::vector<Cell> cells;
};

Drawings trimCells(std::span<const AtlasCell> cells);

struct Atlas {
  struct Place {
    int page = 0;
    Rect rect;
  };
  std::vector<Looks> pages;
  std::vector<Place> places;  ///< One for each drawing.
};

/// All looks share one layout.
Result<Atlas> buildAtlas(std::span<const Looks> drawings, const PackOptions& options);

}  // namespace fb
