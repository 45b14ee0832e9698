// The ways in which a revised image may be sliced.
#pragma once

#include "model/project.hpp"

namespace fb {

struct SlicingCandidate {
  Sheet sheet;
  bool keepsIds = true;              ///< A free cell with an old id is that old cell.
  bool dropsUnmatchedCells = false;  ///< Only the free cells that match an old drawing are kept.
};

/// Applies the old slicing to the new image. Free cells that were tight round their drawings are refitted.
SlicingCandidate sameSlicing(const Sheet& old, const Bitmap& pixels);
/// Returns the other slicings to try, the likeliest first.
std::vector<SlicingCandidate> otherSlicings(const Sheet& old, const Sheet& same, const Bitmap& pixels);

}  // namespace fb
