// Clearing a background where a pixel's colour is not enough to tell it from the drawings.
#pragma once

#include "image/background_colour.hpp"

namespace fb {

/// Drawings often have white, grey or black in them, where they avoid the colour of any other background.
bool isGreyish(Rgba colour);

/// Clears a background that is `chequered` or has `cleanEdges`, judging each pixel by what lies round it as well.
void clearBackgroundInContext(Bitmap& bitmap, const Background& background);

}  // namespace fb
