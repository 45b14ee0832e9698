// WebP, still and animated, through libwebp.
#pragma once

#include "image/animation.hpp"

namespace fb {

/// The start of a file that is enough for `webpSize`.
constexpr std::size_t webpHeaderBytes = 64;

Result<Size> webpSize(std::string_view bytes);
/// Gives the first frame of an animation.
Result<Bitmap> decodeWebp(std::string_view bytes);
/// Decodes nothing yet, and stops after one frame more than `maxFrames`. The result points into `bytes`.
Result<AnimatedImage> openWebp(std::string_view bytes, std::size_t maxFrames);

}  // namespace fb
