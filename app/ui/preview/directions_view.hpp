// The preview's part for a clip that has directions.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Buttons along the top of `area` that choose a side, or all of them.
void directionButtons(Ui& ui, RectF area);
/// Every side at the playhead's time, each toward where it faces. A click chooses one.
void drawAllDirections(Ui& ui, RectF area);

}  // namespace fb
