#include "slicing/grid.hpp"

#include <fmt/format.h>

#include "image/image_file.hpp"

namespace fb {
namespace {

/// A grid along one direction. Its numbers are wide so that whatever a user types cannot overflow.
struct GridAxis {
  std::int64_t cell, offset, spacing;

  std::int64_t pitch() const { return cell + spacing; }
  int start(int index) const { return static_cast<int>(offset + (index * pitch())); }

  int count(int length) const {
    if (cell <= 0 || pitch() <= 0 || offset + cell > length) return 0;
    return static_cast<int>((length - offset + spacing) / pitch());
  }

  std::optional<int> indexAt(int length, int pixel) const {
    if (pixel < offset || count(length) == 0) return std::nullopt;
    const std::int64_t index = (pixel - offset) / pitch();
    if (index >= count(length) || (pixel - offset) % pitch() >= cell) return std::nullopt;
    return static_cast<int>(index);
  }

  int leftover(int length) const {
    if (count(length) == 0) return length;
    const std::int64_t rest = length - (start(count(length) - 1) + cell);
    return static_cast<int>(std::max<std::int64_t>(0, rest - std::max(offset, spacing)));
  }

  int cellFor(int length, int wanted) const {
    wanted = std::max(wanted, 1);
    const std::int64_t room = length - offset - ((wanted - 1) * spacing);
    // Sheets often end in a margin like their offset, or in one more gap, so prefer the size that comes out even.
    for (const std::int64_t margin : {offset, std::int64_t{0}, spacing}) {
      const GridAxis even{(room - margin) / wanted, offset, spacing};
      if ((room - margin) % wanted == 0 && even.count(length) == wanted) return static_cast<int>(even.cell);
    }
    return static_cast<int>(std::max<std::int64_t>(1, room / wanted));
  }
};

GridAxis across(const Grid& grid) { return {grid.cell.w, grid.offset.x, grid.spacing.x}; }
GridAxis down(const Grid& grid) { return {grid.cell.h, grid.offset.y, grid.spacing.y}; }

}  // namespace

int Grid::columns(Size image) const { return across(*this).count(image.w); }
int Grid::rows(Size image) const { return down(*this).count(image.h); }

Rect Grid::rect(int column, int row) const {
  return {across(*this).start(column), down(*this).start(row), cell.w, cell.h};
}

std::optional<Point> Grid::cellAt(Size image, Point pixel) const {
  const auto column = across(*this).indexAt(image.w, pixel.x);
  const auto row = down(*this).indexAt(image.h, pixel.y);
  if (!column || !row) return std::nullopt;
  return Point{*column, *row};
}

Size Grid::leftover(Size image) const { return {across(*this).leftover(image.w), down(*this).leftover(image.h)}; }

Result<> validate(const Grid& grid, Size image) {
  if (grid.cell.w < 1 || grid.cell.h < 1) return fail("a cell must be at least 1x1 pixels");
  if (std::min({grid.offset.x, grid.offset.y, grid.spacing.x, grid.spacing.y}) < 0) {
    return fail("the offset and spacing cannot be negative");
  }
  if (std::max({grid.cell.w, grid.cell.h, grid.offset.x, grid.offset.y, grid.spacing.x, grid.spacing.y}) >
      longestImageSide) {
    return fail(fmt::format("a cell, offset or spacing cannot be over {} pixels", longestImageSide));
  }
  const std::int64_t cells = std::int64_t{grid.columns(image)} * grid.rows(image);
  if (cells > maxCells) return fail(fmt::format("the grid has {} cells; the limit is {}", cells, maxCells));
  return {};
}

Grid withColumns(Grid grid, Size image, int columns) {
  grid.cell.w = across(grid).cellFor(image.w, columns);
  return grid;
}

Grid withRows(Grid grid, Size image, int rows) {
  grid.cell.h = down(grid).cellFor(image.h, rows);
  return grid;
}

}  // namespace fb
