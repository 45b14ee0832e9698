#pragma once

#include "ui/panel/canvas.hpp"

namespace fb {

/// Each drawing that moved or vanished, old beside new, and the new sheet on which a wrong match is put right.
class RevisionDialog {
 public:
  void draw(Ui& ui, const RevisionReview& review, RectF area);

 private:
  struct Card {
    std::size_t sheet = 0, move = 0;
    std::string title;    ///< The first frame that shows it.
    BitmapRef thumbnail;  ///< Stands in for old pixels that were never seen.
  };

  void listCards(const RevisedArt& art);
  void drawCards(const RevisedArt& art, RectF area);
  static void drawCard(const RevisedArt& art, Card& card, RectF box);
  void drawNewSheet(Ui& ui, const RevisedArt& art, RectF area);
  void correct(Ui& ui, std::optional<CellKey> to) const;

  std::vector<BitmapRef> listedFor_;  ///< Cards hold still through corrections, which keep the pixels.
  std::vector<Card> cards_;
  std::size_t chosen_ = 0;
  Canvas canvas_;
};

}  // namespace fb
