// The ways in which a revised image may be sliced.
#pragma once

#include "model/project.hpp"

namespace fb {

struct SlicingCandidate {
  Sheet sheet;
  bool keepsIds = true;  ///< Its free cells carry on the old ones of their ids.
  bool onTrial = false;  ///< Of its free cells, only those that are found to hold an old drawing are to stay.
};

/// The old slicing on the new image. Free cells that were tight round their drawings still are.
SlicingCandidate sameSlicing(const Sheet& old, const Bitmap& pixels);
/// The likeliest first.
std::vector<SlicingCandidate> otherSlicings(const Sheet& old, const Sheet& same, const Bitmap& pixels);

}  // namespace fb
