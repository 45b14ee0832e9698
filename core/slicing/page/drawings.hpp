// Joins pieces of ink into drawings.
#pragma once

#include <functional>

#include "slicing/page/neighbours.hpp"

namespace fb {

/// Returns the log odds that two neighbours among the pieces are parts of one drawing.
using PairJudge = std::function<float(const std::vector<Piece>&, const Neighbours&)>;

/// Joins each speck that lies within a far larger piece to that piece, which needs no judging.
Pieces withoutInnerSpecks(Pieces pieces);
/// Joins the surest pairs first, and judges the rest afresh after each round, as their sizes have changed.
std::vector<Piece> joinIntoDrawings(Pieces pieces, const Ink& ink, const PairJudge& judge);

}  // namespace fb
