#pragma once

#include "model/clip.hpp"

namespace fb {

/// Scales the times of the frames in `ids` so that they add up to `total` exactly. A frame that reaches the shortest or
/// longest time stays there, and the others make up for it. A total that is out of reach becomes the nearest one.
void stretchFrames(Motion& motion, const FrameIds& ids, Flicks total);

}  // namespace fb
