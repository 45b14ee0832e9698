// What is remembered of a drawing, so that it can be found again in a revised sheet.
#pragma once

#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// Of a drawing that no clip uses, only `hash` is kept: enough to tell that it is no other drawing, changed.
struct Fingerprint {
  std::uint64_t hash = 0;     ///< Of the ink alone, wherever it lies in its cell; 0 without ink.
  std::uint64_t outline = 0;  ///< Of the ink's shape, whatever its colours; 0 for a plain rectangle.
  Size cell;
  Rect ink;  ///< In the cell.
  std::vector<Rgba> thumbnail;
  bool operator==(const Fingerprint&) const = default;

  bool isBlank() const { return hash == 0; }
  bool isUsed() const { return cell.w > 0; }
};

}  // namespace fb
