#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the ground as a ruler in the art's pixels. The camera's origin is `travelled` from the ruler's zero.
/// `withRows` adds lines across, for travel up or down.
void drawMarkedGround(RectF area, const Camera& camera, flipbook::Move travelled, bool withRows);

}  // namespace fb
