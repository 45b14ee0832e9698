// The strips along the top and the bottom of the window.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

void drawMenuBar(Ui& ui, RectF area);
void drawStatusBar(Ui& ui, RectF area);

}  // namespace fb
