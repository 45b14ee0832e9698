// Regrouping the ink of cells by how near its parts must be to count as one drawing.
#pragma once

#include "base/error.hpp"
#include "edits/mending/recut.hpp"

namespace fb {

/// The drawings for every nearness, worked out at once so that a slider can move among them.
class NearnessGroups {
 public:
  static constexpr int widestGap = 48;

  /// It regroups the cells `only`, or all if that is empty. Ink that is set aside, or in no cell, is left alone.
  /// Refuses more than `mostParts` patches of ink.
  static Result<NearnessGroups> measure(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> only = {},
                                        std::size_t mostParts = maxCells);

  /// The nearness that stands for the present cells. At first it is the least of those that match them best.
  int resting() const { return resting_; }
  void restAt(int nearness) { resting_ = nearness; }

  /// Parts under `nearness` pixels apart make one drawing. At 0, cells that touch stay apart, and only a part that lies
  /// in the box of another joins it. A cell that holds just one such drawing stays as it is. Nothing changes at
  /// `resting`, and above it cells are only joined.
  Recut recutAt(int nearness) const;

 private:
  Recut recutInto(const std::vector<Rect>& boxes) const;

  int resting_ = 0;
  std::vector<MendedCell> cells_;
  /// For each nearness, what the parts make, and what the present cells make.
  std::vector<Shared<std::vector<Rect>>> drawings_, joinedCells_;
};

}  // namespace fb
