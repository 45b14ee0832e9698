#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the frame of a card that offers something, and its button that declines. Returns the room for its title, and
/// leaves in `card` the room below that.
RectF beginOfferCard(Ui& ui, RectF& card, const char* declineCommand);

}  // namespace fb
