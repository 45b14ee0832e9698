#pragma once

#include "slicing/grids/divisions.hpp"

namespace fb {

/// Measures the signals of the cuts and the layout, which are cheap enough to measure for every pitch.
void measureCuts(const Axis& axis, Division& division);
/// Measures the signals of how the ink lies inside the cells.
void measureCells(const Axis& axis, Division& division);

}  // namespace fb
