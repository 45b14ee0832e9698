#pragma once

#include "slicing/ink.hpp"

namespace fb {

/// Crumbs go to the nearest larger part, and parts that all but touch become one. In reading order.
std::vector<Rect> islandsOf(const Ink& ink);

}  // namespace fb
