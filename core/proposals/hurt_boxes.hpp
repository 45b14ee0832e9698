#pragma once

#include "proposals/silhouette.hpp"

namespace fb {

/// Returns a box round the body for each frame, which is empty where there is no ink. A game is fairer if that box
/// holds still, so it is the one at rest for as long as the body stays in it.
std::vector<Rect> findHurtBoxes(const Silhouettes& frames, const Silhouettes& resting);

}  // namespace fb
