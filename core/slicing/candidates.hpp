#pragma once

#include "detect.hpp"
#include "ink.hpp"
#include "name_hint.hpp"
#include "signals.hpp"

namespace fb {

struct Candidate {
  Reading reading;
  Signals signals;
  float score = 0;
};

/// The likeliest grids, the whole sheet as one cell, and its islands; the best first. The sheet must have ink.
std::vector<Candidate> rankCandidates(const Bitmap& sheet, const Ink& ink, NameHint hint, const Signals& weights);

}  // namespace fb
