// The parts of the preview's panel.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the rows of controls, and cuts them off the bottom of `area`.
void drawPreviewFooter(Ui& ui, RectF& area);

/// Draws the menu that chooses the ghost.
void ghostChoice(Ui& ui, float width);
/// Returns the bounds of the ghost's frames round the pivot. They are empty if no ghost shows.
RectF ghostBounds(const Editor& editor);
void drawGhost(const Ui& ui, const Camera& camera);

}  // namespace fb
