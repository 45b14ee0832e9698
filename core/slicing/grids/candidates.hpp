#pragma once

#include "image/ink.hpp"
#include "slicing/detect.hpp"
#include "slicing/grids/divisions.hpp"
#include "slicing/grids/signals.hpp"
#include "slicing/name_hint.hpp"

namespace fb {

struct Candidate {
  Slicing slicing;
  Signals signals;
  float score = 0;
  Division across, down;  ///< Of a grid.
};

/// Ranks the likeliest grids, and the whole sheet as one cell, best first. The sheet must have ink.
/// A grid may have more than `maxCells` cells, and sets aside the stray pixels that lie outside them. A grid with a
/// fractional pitch has the signal `Fractional`, and comes as equal free cells.
std::vector<Candidate> rankCandidates(const Bitmap& sheet, const Ink& ink, NameHint hint, const Signals& weights);

}  // namespace fb
