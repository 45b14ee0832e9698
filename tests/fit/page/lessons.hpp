// Turns sheets whose frames are known into lessons for the networks.
#pragma once

#include "fit/page/practice_sheets.hpp"
#include "fit/page/training.hpp"
#include "slicing/grids/candidates.hpp"
#include "slicing/page/pieces.hpp"
#include "support/messy_sheets.hpp"

namespace fit {

/// All that is measured on a sheet before any network is asked.
class Study {
 public:
  explicit Study(const PracticeSheet& practice);

  const std::vector<Lesson>& textLessons() const { return textLessons_; }
  /// Joins the pieces as `network` would or, if it has no weights, as the truth does.
  void addPairLessons(const fb::Network& network, std::vector<Lesson>& lessons) const;
  std::vector<fb::Piece> drawings(const fb::Network& sameDrawing) const;
  void addRowLessons(const std::vector<fb::Piece>& drawings, std::vector<Lesson>& lessons) const;
  void addGridLesson(const std::vector<fb::Piece>& drawings, std::vector<Lesson>& lessons) const;

  const PracticeSheet& practice() const { return *practice_; }

 private:
  /// The number of the frame that holds most of the box, or -1.
  int frameOf(fb::Rect box) const;
  bool isInFrames(fb::Rect box) const;

  const PracticeSheet* practice_;
  support::InkCounter counter_;
  std::vector<fb::Rect> frames_;
  std::vector<Lesson> textLessons_;
  fb::Ink ink_;
  fb::Pieces pieces_;
  fb::Candidate grid_;
  std::vector<fb::Rect> gridCells_;
  bool hasText_ = false, gridIsSteady_ = false;
};

}  // namespace fit
