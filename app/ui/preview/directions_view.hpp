// The part of the preview that shows a direction set.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws buttons along the top of `area` that choose one direction, or all of them.
void directionButtons(Ui& ui, RectF area);
/// Draws every direction at the playhead's time, arranged like a compass. A click chooses one.
void drawAllDirections(Ui& ui, RectF area);

}  // namespace fb
