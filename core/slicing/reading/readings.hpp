// The two ways to read a sheet, as one grid and as a page of drawings, and which is likelier.
#pragma once

#include "slicing/grids/candidates.hpp"
#include "slicing/page/page.hpp"

namespace fb {

struct Readings {
  std::vector<Candidate> grids;  ///< The best first.
  std::optional<Slicing> page;   ///< None if it was not read as a page.
  bool pageIsClear = false;      ///< Few of its drawings were close calls.
  float gridOdds = 0;            ///< The log odds that the first grid is the better reading.
};

/// Where the page has text, puts the best grid beside it first, as free cells.
void addGridBesideText(std::vector<Candidate>& grids, const Page& page, NameHint hint);

/// The sheet must have ink.
Readings findReadings(const Bitmap& sheet, const Ink& ink, NameHint hint, const PageNetworks& networks);

}  // namespace fb
