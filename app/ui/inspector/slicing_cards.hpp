#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the likeliest slicings of the sheet side by side, each playing. A click applies one.
void slicingCards(Ui& ui, const Sheet& sheet);

}  // namespace fb
