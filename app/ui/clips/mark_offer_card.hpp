#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// If boxes or footsteps are proposed, this takes room for their card off the bottom of `area`.
void drawMarkOffer(Ui& ui, RectF& area);

}  // namespace fb
