// The two ways to read a sheet, as one grid and as a page of drawings, and which is likelier.
#pragma once

#include "slicing/candidates.hpp"
#include "slicing/page/page.hpp"

namespace fb {

struct Readings {
  std::vector<Candidate> grids;
  std::optional<Slicing> page;  ///< None if it has too many parts to read.
  bool pageIsClear = false;     ///< Few of its drawings were close calls.
  float gridOdds = 0;           ///< The log odds that the first grid is the better reading.
};

/// The best first. Where text was set aside, the first is the grid beside the text, as free cells.
std::vector<Candidate> gridsOfPage(const Bitmap& sheet, const Ink& ink, const Page& page, NameHint hint);
std::vector<Rect> inkedCellsOf(const Slicing& slicing, const Bitmap& sheet);

/// The sheet must have ink.
Readings readSheet(const Bitmap& sheet, const Ink& ink, NameHint hint, const PageNetworks& networks);

}  // namespace fb
