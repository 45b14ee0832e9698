#pragma once

#include <optional>

#include "base/error.hpp"
#include "base/geometry.hpp"

namespace fb {

/// Equal cells in rows. A cell that would reach past the image's edge does not exist.
struct Grid {
  Size cell{1, 1};
  Point offset;
  Point spacing;

  bool operator==(const Grid&) const = default;

  int columns(Size image) const;
  int rows(Size image) const;
  Rect rect(int column, int row) const;
  /// The column and row under a pixel; none in a gap or outside the cells.
  std::optional<Point> cellAt(Size image, Point pixel) const;
  /// Pixels right of the last column and below the last row, beyond a margin as wide as the offset or spacing.
  Size leftover(Size image) const;
};

constexpr int maxCells = 1'000'000;

/// Refuses cells without area, a negative offset or spacing, and more than `maxCells` cells.
Result<> validate(const Grid& grid, Size image);

/// These set the cell's width or height to give that many columns or rows, and keep the offset and spacing.
Grid withColumns(Grid grid, Size image, int columns);
Grid withRows(Grid grid, Size image, int rows);

}  // namespace fb
