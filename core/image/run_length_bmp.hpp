// Indexed BMPs that are compressed by run lengths, which stb_image does not read.
#pragma once

#include <string_view>

#include "base/error.hpp"
#include "image/bitmap.hpp"

namespace fb {

/// The first two need only this many bytes from the start of a file.
constexpr std::size_t bmpHeaderBytes = 54;

bool isRunLengthBmp(std::string_view bytes);
Result<Size> runLengthBmpSize(std::string_view bytes);
Result<Bitmap> decodeRunLengthBmp(std::string_view bytes);

}  // namespace fb
