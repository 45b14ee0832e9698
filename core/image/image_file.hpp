#pragma once

#include <array>

#include "base/progress.hpp"
#include "image/bitmap.hpp"
#include "platform/files.hpp"

namespace fb {

constexpr int longestImageSide = flipbook::limits::pixels;
constexpr std::int64_t maxImagePixels = std::int64_t{16384} * 16384;

constexpr std::array<std::string_view, 7> imageExtensions{".png", ".apng", ".bmp", ".tga", ".jpg", ".jpeg", ".webp"};

/// Whether a file's orientation tag is heeded, as it is by a browser.
enum class Reading { AsShown, AsStored };

/// Judges by the extension. image_content.hpp says what a file really holds.
bool isImageFile(const Path& file);
/// Of an animation, this gives the still picture or else the first frame.
Result<Bitmap> readImage(const Path& file, const Progress& progress = {}, Reading reading = Reading::AsShown);
/// Returns the size that `readImage` gives, without decoding.
Result<Size> readImageSize(const Path& file, Reading reading = Reading::AsShown);
std::string encodePng(const Bitmap& bitmap);

}  // namespace fb
