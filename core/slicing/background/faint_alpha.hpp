#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// Returns the opacity of the invisible dust that lies over the sheet's empty parts, or 0 if they are clean.
int findFaintAlpha(const Bitmap& sheet);

}  // namespace fb
