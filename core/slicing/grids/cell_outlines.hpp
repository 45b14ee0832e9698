#pragma once

#include "slicing/grids/guides.hpp"

namespace fb {

/// Finds cells that each have an outline of their own, one pixel thick, with a little background between one outline
/// and the next. Nothing else may lie outside the cells. The background may be cleared or not.
std::optional<Guides> findCellOutlines(const Bitmap& sheet, Rect inked);

}  // namespace fb
