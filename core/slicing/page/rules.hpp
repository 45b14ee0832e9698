#pragma once

#include "image/ink.hpp"

namespace fb {

/// Finds thin lines of one colour that part the page, or frame several of its drawings. A frame is four lines.
std::vector<Rect> findRules(const Bitmap& sheet, const Ink& ink);

}  // namespace fb
