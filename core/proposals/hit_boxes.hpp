#pragma once

#include "proposals/silhouette.hpp"

namespace fb {

/// Returns a box round what sticks out, for the frames of an attack in which it sticks out most. The others are empty.
/// `facing` is one step along x or y.
std::vector<Rect> findHitBoxes(const Silhouettes& frames, const Silhouettes& resting, Point facing);

}  // namespace fb
