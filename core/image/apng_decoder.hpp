// libpng and stb_image know no animation. So each frame of an animated PNG is made into a still PNG, which they read.
#pragma once

#include "image/animation.hpp"

namespace fb {

/// Decodes nothing yet, and stops after one frame more than `maxFrames`. The result points into `bytes`.
Result<AnimatedImage> openApng(std::string_view bytes, std::size_t maxFrames);

}  // namespace fb
