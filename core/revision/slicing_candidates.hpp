// The ways in which a revised image may be sliced.
#pragma once

#include "model/project.hpp"

namespace fb {

struct SlicingCandidate {
  Sheet sheet;
  bool keepsIds = true;              ///< A free cell with an old id is that old cell.
  bool dropsUnmatchedCells = false;  ///< Only the free cells that match an old drawing are kept.
  std::vector<Rect> uncovered;       ///< Drawings that none of its cells holds.
  std::vector<int> outgrown;         ///< The ids of the free cells whose drawings reach past them.
};

/// Applies the old slicing to the new image. Free cells keep their shape, and go where their drawings went.
SlicingCandidate sameSlicing(const Sheet& old, const Bitmap& pixels);
/// Returns the other slicings to try, the likeliest first.
std::vector<SlicingCandidate> otherSlicings(const Sheet& old, const Sheet& same, const Bitmap& pixels);

}  // namespace fb
