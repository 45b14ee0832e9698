// Finds a sheet's cells from its pixels.
#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "image/bitmap.hpp"
#include "slicing/grid.hpp"

namespace fb {

/// One way to slice a sheet: a grid, or else free islands.
struct Reading {
  std::optional<Grid> grid;
  std::vector<Rect> islands;  ///< In reading order.
  bool operator==(const Reading&) const = default;
};

struct Detection {
  std::vector<Reading> readings;  ///< The best first; one to three, no two giving the same animation.
  bool sure = true;               ///< False if the second is nearly as good, or the best is poor.
};

/// The opaque colour that stands for "nothing", if the sheet has one.
std::optional<Rgba> findKeyColour(const Bitmap& sheet);
/// These take a sheet whose key colour is already transparent. A size in `fileName` is a hint.
/// If it is cancelled, it returns the whole sheet as one cell, which the caller should throw away.
Detection detectCells(const Bitmap& sheet, std::string_view fileName = {}, const Progress& progress = {});
/// Near parts are merged; in reading order. If it is cancelled it returns none, which the caller should throw away.
std::vector<Rect> findIslands(const Bitmap& sheet, const Progress& progress = {});

}  // namespace fb
