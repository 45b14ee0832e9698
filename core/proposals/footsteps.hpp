#pragma once

#include "proposals/silhouette.hpp"

namespace fb {

/// Returns the one or two frames of a walk or run, seen from the side, in which a foot lands. There are none for a
/// character that flies or slides.
std::vector<int> findFootsteps(const Silhouettes& frames, bool looksLeft);

}  // namespace fb
