#pragma once

#include "slicing/divisions.hpp"

namespace fb {

/// Signals from the cuts and the numbers alone, which are cheap enough to measure for every pitch.
void measureCuts(const Axis& axis, Division& division);
/// Signals from how the ink lies inside the cells.
void measureCells(const Axis& axis, Division& division);

}  // namespace fb
