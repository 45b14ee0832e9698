// Finds a sheet's cells from its pixels.
#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "image/background_colour.hpp"
#include "image/bitmap.hpp"
#include "slicing/grid.hpp"

namespace fb {

/// One way to slice a sheet: a grid, or else a free cell for each island.
struct Slicing {
  std::optional<Grid> grid;
  std::vector<Rect> islands;   ///< In reading order.
  std::vector<Rect> setAside;  ///< Captions, banners and rules, which no cell holds.
  bool operator==(const Slicing&) const = default;
};

struct Detection {
  std::vector<Slicing> slicings;  ///< One to three, the best first. No two give the same animation.
  bool sure = true;               ///< False if the second is nearly as good, or the best is poor or has too many cells.
};

/// Returns the opaque colour that stands for transparency, if the sheet has one.
std::optional<Background> findBackgroundColour(const Bitmap& sheet);
/// The sheet's background colour must already be transparent. A size in `fileName` is a hint. If it is cancelled, it
/// returns the whole sheet as one cell, which the caller should throw away.
Detection detectCells(const Bitmap& sheet, std::string_view fileName = {}, const Progress& progress = {});
/// Returns the islands in reading order, with near parts merged. Refuses more than a sheet can have cells.
Result<std::vector<Rect>> sliceIntoIslands(const Bitmap& sheet, const Progress& progress = {});
/// The same, but it returns none if it is cancelled or there are too many.
std::vector<Rect> findIslands(const Bitmap& sheet, const Progress& progress = {});

}  // namespace fb
