// What is remembered of a drawing, so that it can be found again in a revised sheet.
#pragma once

#include <vector>

#include "bitmap.hpp"

namespace fb {

struct Fingerprint {
  std::uint64_t hash = 0;  ///< Of the ink alone, wherever it lies in its cell.
  Size cell;
  Rect ink;  ///< In the cell.
  std::vector<Rgba> thumbnail;
  bool operator==(const Fingerprint&) const = default;
};

}  // namespace fb
