// A character that is made like another, but drawn facing the other way.
#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

/// Changes the way that the art faces, and mirrors the pivots, boxes, points and root motion in their cells. `taken` is
/// the project as it was made: whatever has been changed since was placed on the new art, and stays.
void turnLikeCharacter(Project& project, const Project& taken);

/// True if the drawings of `made` are clearly more like those of `model` when they are mirrored.
bool seemsToFaceOtherWay(const Project& made, const SheetPixels& pixels, const Project& model,
                         const SheetPixels& modelPixels);

}  // namespace fb
