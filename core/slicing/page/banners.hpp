#pragma once

#include "image/ink.hpp"

namespace fb {

/// Finds bands of one colour that carry text, also where drawings touch them.
std::vector<Rect> findBanners(const Bitmap& sheet, const Ink& ink);

}  // namespace fb
