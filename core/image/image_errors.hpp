// The refusals that all decoders share. Their caller adds the file's name.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.hpp"
#include "base/geometry.hpp"

namespace fb {

std::unexpected<Error> imageIsCutOff();
std::unexpected<Error> imageIsDamaged(std::string_view how);
/// Refuses a size without pixels, or past the limits.
Result<Size> checkedImageSize(std::int64_t width, std::int64_t height);

}  // namespace fb
