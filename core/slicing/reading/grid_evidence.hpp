// The evidence on whether a grid reads a sheet better than its drawings do.
#pragma once

#include "slicing/grids/candidates.hpp"
#include "slicing/page/network.hpp"
#include "slicing/page/pieces.hpp"

namespace fb {

/// `cells` are those of the candidate that have ink.
Evidence evidenceOnGrid(const Candidate& grid, const std::vector<Rect>& cells, const std::vector<Piece>& drawings,
                        bool hasText);
/// Whether it cuts several drawings that stand alone and would fit a cell, which no true grid does.
bool cutsThroughFrames(const std::vector<Rect>& cells, const std::vector<Piece>& drawings);

}  // namespace fb
