#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the choice of where a reorder applies and, once some place has an order of its own, whose order shows. It cuts
/// these lines off the top of `area`.
void drawOrderControls(Ui& ui, RectF& area);
/// Returns the most room that they take.
float orderControlsHeight();

}  // namespace fb
