#pragma once

#include "ink.hpp"

namespace fb {

/// Parts whose boxes overlap become one island, and crumbs go to the nearest larger part. In reading order.
std::vector<Rect> islandsOf(const Ink& ink);

}  // namespace fb
