// The evidence on whether a row's drawings are parts of fewer frames that stand at even steps.
#pragma once

#include "slicing/page/network.hpp"
#include "slicing/page/pieces.hpp"

namespace fb {

/// A column is turned on its side first.
struct RowOfDrawings {
  std::vector<Piece> drawings;  ///< From the left.
  Rect bounds;
  int sheetLength = 0;
  bool isColumn = false;
  int bands = 0;  ///< Empty level lines part it into this many.
  int gapToOtherRows = 0, widestGapWithin = 0;
};

/// Cuts at even steps meet no drawing if the first is within `room` pixels from `start`.
struct EvenCuts {
  int pitch = 0, start = 0, room = 0;

  int stepOf(Rect drawing) const { return (drawing.x - start + pitch) / pitch; }
};

/// The drawings between two cuts.
struct RowFrame {
  Piece whole;
  int step = 0;
  std::span<const Piece> drawings;
};

std::vector<RowFrame> framesBetween(const RowOfDrawings& row, EvenCuts cuts);
/// How far the middle of each frame is from where that of the one before would put it, on average.
float wanderOf(const std::vector<RowFrame>& frames, int pitch);
Evidence evidenceOnRow(const RowOfDrawings& row, const std::vector<RowFrame>& frames, EvenCuts cuts);

}  // namespace fb
