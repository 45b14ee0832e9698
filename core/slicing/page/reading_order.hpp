#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace fb {

/// Returns the rows, as parts of `boxes`. A row is a run of boxes, from the top, that one level line passes through.
std::vector<std::span<Rect>> sortInReadingOrder(std::vector<Rect>& boxes);

}  // namespace fb
