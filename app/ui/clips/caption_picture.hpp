// The caption that a row has in its sheet, as a picture to copy the clip's name from.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the caption of these frames' row, at the left of `box`. Returns false if it has none.
bool drawCaptionIn(const Ui& ui, const std::vector<Frame>& frames, RectF box);
/// Draws it larger, over whatever lies to the right of `field`.
void drawCaptionBeside(const Ui& ui, const std::vector<Frame>& frames, RectF field);

}  // namespace fb
