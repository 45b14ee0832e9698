#pragma once

#include "edits/mending/alike.hpp"
#include "edits/mending/nearness.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// The last correction, repeated for the cells that are alike. It holds while the sheet is as `sheet`.
struct AlikeOffer {
  Shared<Sheet> sheet;
  Correction::Kind kind = Correction::Kind::Split;
  AlikeCells alike;
};

/// The ink that the slider for nearness acts on.
struct InkToRegroup {
  Shared<Sheet> sheet;
  std::weak_ptr<const Bitmap> pixels;
  std::vector<CellKey> picked;

  bool isOfSameSheet(const InkToRegroup& other) const {
    return sheet.sharesWith(other.sheet) && pixels.lock() == other.pixels.lock();
  }
};

/// Where the slider's knob rests until it is moved.
struct RestingNearness {
  InkToRegroup ink;
  std::optional<int> nearness;
};

/// What the slider works from once it is moved.
struct Regrouping {
  InkToRegroup ink;
  NearnessGroups groups;
};

/// A cell that a correction has made. It counts for as long as it keeps this rectangle.
struct CorrectedCell {
  CellRef cell;
  Rect rect;
  Correction::Kind kind = Correction::Kind::Split;
};

/// What the mending tools remember. It is cheap to copy.
struct Mending {
  std::shared_ptr<const AlikeOffer> offer;
  std::shared_ptr<const Regrouping> regrouping;
  Shared<std::vector<CorrectedCell>> corrected;
  Shared<RestingNearness> resting;
  int nearness = 0;
  Shared<Sheet> regrouped;  ///< The sheet as the slider left it, for which `nearness` holds.
  Point pieces{2, 1};       ///< The columns and rows to split into.
  Shared<Slicing> applied;  ///< The slicing that was last chosen, which is therefore no work of the artist's.
};

}  // namespace fb
