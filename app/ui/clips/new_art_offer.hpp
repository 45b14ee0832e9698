#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// If the art has new drawings or files, this offers them in a card that it takes off the bottom of `area`.
void drawNewArtOffer(Ui& ui, RectF& area);

}  // namespace fb
