// Lines and fills that run all over a sheet, and would make one drawing of everything that they surround.
#pragma once

#include "image/ink.hpp"

namespace fb {

/// Returns a pixel in each long run of one colour, within the parts that reach round many drawings.
std::vector<Point> findScaffold(const Bitmap& sheet, const Ink& ink);
/// Clears the pixel, and all of the same colour that it is joined to by their sides.
void clearConnectedColour(Bitmap& sheet, Point from);

}  // namespace fb
