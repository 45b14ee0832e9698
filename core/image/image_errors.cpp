#include "image/image_errors.hpp"

#include <fmt/format.h>

#include "image/image_file.hpp"

namespace fb {

std::unexpected<Error> imageIsCutOff() { return fail("is cut off: the file ends before the image does"); }

std::unexpected<Error> imageIsDamaged(std::string_view how) { return fail(fmt::format("is damaged: {}", how)); }

Result<Size> checkedImageSize(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) return imageIsDamaged("its header gives it no pixels");
  const bool sideTooLong = std::max(width, height) > longestImageSide;
  if (sideTooLong && std::min(width, height) <= maxImagePixels / std::max(width, height)) {
    return fail(fmt::format("is too large at {}x{}: the limit for a side is {}", width, height, longestImageSide));
  }
  if (sideTooLong || width * height > maxImagePixels) {
    return fail(fmt::format("is too large at {}x{}: the limit is as many pixels as 16384x16384", width, height));
  }
  return Size{static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace fb
