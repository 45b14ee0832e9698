// Finds the drawings of a sheet among the cells of its revision.
#pragma once

#include "revision/matching_likeness.hpp"

namespace fb {

constexpr int noCell = -1;

/// A sheet's cells in the order of their numbers: those of its grid, row by row, and then the free ones.
struct CellOrder {
  int columns = 0;
  int gridCells = 0;
};

struct OldDrawing {
  const Fingerprint* print = nullptr;
  int number = noCell;     ///< The number of its old cell, or `noCell` if it was lost already.
  int samePlace = noCell;  ///< The new cell in the same place.
};

enum class Evidence : std::uint8_t { None, Place, Likeness, Outline, Pixels };

struct Match {
  int cell = noCell;
  Evidence by = Evidence::None;
  Likeness likeness;
};

struct MatchingTask {
  std::vector<OldDrawing> drawings;  ///< By ascending number, the lost ones last.
  CellOrder oldOrder;
  std::vector<Rect> cells;
  CellOrder newOrder;
};

/// Matches each drawing by pixels, then by likeness, then by place. Between cells that look the same, the moves of its
/// neighbours decide. Drawings share a cell only if they are identical.
std::vector<Match> matchDrawings(const MatchingTask& task, const Bitmap& sheet);

}  // namespace fb
