#pragma once

#include "base/error.hpp"
#include "image/ink.hpp"

namespace fb {

/// Returns the islands in reading order. Specks join the nearest larger part, and parts that nearly touch are merged.
/// Refuses more than a sheet can have cells.
Result<std::vector<Rect>> islandsOf(const Ink& ink);

}  // namespace fb
