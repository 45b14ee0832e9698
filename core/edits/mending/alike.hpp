// Finds where else a correction is needed.
#pragma once

#include "edits/mending/corrections.hpp"

namespace fb {

struct AlikeCells {
  Recut recut;
  int count = 0;  ///< How many times it repeats the correction.
};

/// `sheet` has had the correction, and the cells `made` by it, or by others, are left alone.
AlikeCells findAlike(const Sheet& sheet, const Bitmap& pixels, const Correction& done, std::span<const CellKey> made);

}  // namespace fb
