// What is remembered of a drawing, so that it can be found again in a revised sheet.
#pragma once

#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// A drawing that no clip uses keeps only `hash`, which is enough to keep it from being matched to another.
struct Fingerprint {
  std::uint64_t hash = 0;     ///< Hashes the ink, wherever it lies in its cell. It is 0 without ink.
  std::uint64_t outline = 0;  ///< Hashes the ink's shape, whatever its colours. It is 0 for a plain rectangle.
  Size cell;
  Rect ink;  ///< In the cell.
  std::vector<Rgba> thumbnail;
  bool operator==(const Fingerprint&) const = default;

  bool isBlank() const { return hash == 0; }
  bool isUsed() const { return cell.w > 0; }
};

}  // namespace fb
