// The columns, or the rows, that a new sheet may have, given those of its model.
#pragma once

#include "image/ink.hpp"

namespace fb {

/// A grid along one axis.
struct GridLines {
  int cell = 1, offset = 0, spacing = 0;
  auto operator<=>(const GridLines&) const = default;

  int pitch() const { return cell + spacing; }
  int start(int index) const { return offset + (index * pitch()); }
  int count(int length) const { return std::max(0, length - offset + spacing) / pitch(); }
  /// Returns the pixels after the last cell.
  int rest(int length) const { return length - start(count(length)) + spacing; }
};

struct ModelLines {
  GridLines lines;
  int length = 0;
  int inkedCount = 0;               ///< Up to the last that has a drawing.
  const InkProfile* ink = nullptr;  ///< Null if the model's image is gone.
};

struct LinesGuess {
  GridLines lines;
  double score = 0;  ///< Roughly in log odds, as detection's are.
};

/// Returns the likeliest guesses, the best first. `detected` are those of detection, in its order.
std::vector<LinesGuess> guessLines(const ModelLines& model, const InkProfile& ink, int length,
                                   std::span<const GridLines> detected, bool detectionIsSure);

}  // namespace fb
