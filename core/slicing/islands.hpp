#pragma once

#include "slicing/ink.hpp"

namespace fb {

/// Returns the islands in reading order. Specks join the nearest larger part, and parts that nearly touch are merged.
std::vector<Rect> islandsOf(const Ink& ink);

}  // namespace fb
