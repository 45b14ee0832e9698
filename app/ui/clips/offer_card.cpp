#include "ui/clips/offer_card.hpp"

namespace fb {

RectF beginOfferCard(Ui& ui, RectF& card, const char* declineCommand) {
  fillRect(card, colour::canvas, px(8));
  strokeRect(card, faded(colour::accent, 0.5F), 1, px(8));
  card = inset(card, px(6));

  RectF title = cutTop(card, controlHeight());
  moveTo(topLeft(cutRight(title, controlHeight())));
  ui.commandIcon(declineCommand, icon::close);
  return title;
}

}  // namespace fb
