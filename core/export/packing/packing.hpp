// Arranges rectangles on pages.
#pragma once

#include <span>
#include <vector>

#include "model/project.hpp"

namespace fb {

struct Packing {
  struct Place {
    int page = 0;
    Point corner;
  };
  std::vector<Size> pages;    ///< At least one.
  std::vector<Place> places;  ///< One for each size that was given.
};

/// Fills pages of the largest size, and makes the last as small as it can. Each size gets room for its extrusion
/// round it. Nothing is rotated, and the same input gives the same result.
Result<Packing> packSizes(std::span<const Size> sizes, const PackOptions& options);

}  // namespace fb
