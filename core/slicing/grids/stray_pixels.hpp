// Single pixels that a slip of the pen left on a sheet. They must not decide its grid.
#pragma once

#include "image/ink.hpp"

namespace fb {

/// Returns the lone pixels that lie clear of all drawings. Where there are many, they are sparks, and none is returned.
std::vector<Rect> strayPixels(const Ink& ink);
Ink withoutStrays(Ink ink, const std::vector<Rect>& strays);

}  // namespace fb
