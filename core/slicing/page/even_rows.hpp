// Rows in which the drawings are really parts of evenly spaced frames, as the sparks of an effect are.
#pragma once

#include "slicing/page/network.hpp"
#include "slicing/page/pieces.hpp"

namespace fb {

/// One way to part a row, or a column, into frames at even steps.
struct EvenRow {
  std::vector<std::vector<int>> frames;  ///< The drawings in each. Some frame has more than one.
  Evidence evidence;
};

std::vector<EvenRow> findEvenRows(const std::vector<Piece>& drawings, Size sheet);
/// Joins the drawings of the rows that `judge` believes in, the likeliest first.
std::vector<Piece> joinEvenRows(const std::vector<Piece>& drawings, Size sheet, const Network& judge);

}  // namespace fb
