// Pivots for free cells, such that each row plays without jitter.
#pragma once

#include <set>

#include "image/bitmap.hpp"
#include "model/sheet.hpp"

namespace fb {

/// Gives pivots to the cells of each row in which a cell has none. Cells that come from a grid share one, since the
/// artist has aligned them. Other drawings are lined up by their outlines, and keep their height above the row's
/// ground. Those of `kept` that have a pivot keep it, and the rest line up with them.
void steadyRows(Sheet& sheet, const Bitmap& pixels, const std::set<CellKey>& kept = {});

}  // namespace fb
