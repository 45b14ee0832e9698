#pragma once

#include "image/bitmap.hpp"
#include "slicing/grid.hpp"

namespace fb {

struct Guides {
  Grid grid;  ///< The cells between the lines.
  Rgba colour;
};

/// Finds thin, evenly spaced lines of one colour that run right across `inked`, the bounds of the sheet's ink,
/// or else an outline round each cell.
std::optional<Guides> findGuides(const Bitmap& sheet, Rect inked);

}  // namespace fb
