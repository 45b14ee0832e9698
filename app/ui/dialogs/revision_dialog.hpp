#pragma once

#include "ui/panel/canvas.hpp"

namespace fb {

/// Shows each changed drawing, old beside new, and the new sheet, on which the user can correct a wrong match.
class RevisionDialog {
 public:
  void draw(Ui& ui, const RevisionReview& review, RectF area);

 private:
  struct Card {
    std::size_t sheet = 0, move = 0;
    std::string title;    ///< Names the first frame that shows the drawing.
    BitmapRef thumbnail;  ///< Shown if the old pixels were never loaded.
  };

  void listCards(const RevisedArt& art);
  void drawCards(const RevisedArt& art, RectF area);
  static void drawCard(const RevisedArt& art, Card& card, RectF box);
  void drawNewSheet(Ui& ui, const RevisedArt& art, RectF area);
  void correct(Ui& ui, std::optional<CellKey> to) const;

  std::vector<BitmapRef> listedFor_;  ///< The cards are rebuilt only for new pixels, so a correction keeps them.
  std::vector<Card> cards_;
  std::size_t chosen_ = 0;
  Canvas canvas_;
};

}  // namespace fb
