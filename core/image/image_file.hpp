#pragma once

#include <array>

#include "base/progress.hpp"
#include "image/bitmap.hpp"
#include "platform/files.hpp"

namespace fb {

constexpr int longestImageSide = flipbook::limits::pixels;
constexpr std::int64_t maxImagePixels = std::int64_t{16384} * 16384;

constexpr std::array<std::string_view, 5> imageExtensions{".png", ".bmp", ".tga", ".jpg", ".jpeg"};

/// Judges by the extension.
bool isImageFile(const Path& file);
Result<Bitmap> readImage(const Path& file, const Progress& progress = {});
/// Reads only the header.
Result<Size> readImageSize(const Path& file);
std::string encodePng(const Bitmap& bitmap);

}  // namespace fb
