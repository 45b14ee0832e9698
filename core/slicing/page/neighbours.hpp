// The evidence on whether two neighbouring pieces are parts of one drawing.
#pragma once

#include "slicing/page/network.hpp"
#include "slicing/page/pieces.hpp"

namespace fb {

struct Neighbours {
  int lesser = 0, greater = 0;  ///< By their pixels.
  bool touch = false;
  Evidence evidence;
};

/// Pairs each piece with its nearest few and with those that it touches. `ink` is of the same sheet.
std::vector<Neighbours> findNeighbours(const Pieces& pieces, const Ink& ink);

}  // namespace fb
