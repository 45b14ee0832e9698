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
  /// Refuses more parts than a sheet can have cells.
  static Result<NearnessGroups> measure(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> only = {});

  /// Parts under `nearness` pixels apart make one drawing. At 0, cells that touch stay apart, and only a part that lies
  /// in the box of another joins it. A cell that holds just one such drawing stays as it is.
  Recut recutAt(int nearness) const;

 private:
  std::vector<MendedCell> cells_;
  std::vector<Shared<std::vector<Rect>>> drawings_;  ///< For each nearness.
};

}  // namespace fb
