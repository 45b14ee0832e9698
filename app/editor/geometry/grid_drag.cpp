#include "editor/geometry/grid_drag.hpp"

namespace fb {
namespace {

struct AxisGrab {
  int index;
  bool edge;
};

AxisGrab grabAxis(float pointer, int offset, int size, int gap, int count, float reach) {
  const auto pitch = static_cast<float>(size + gap);
  const int last = std::max(0, count - 1);
  const int nearestEdge = std::clamp(static_cast<int>(std::lround((pointer - offset - size) / pitch)), 0, last);
  const float distance = std::abs(pointer - (offset + size + (nearestEdge * pitch)));
  if (distance <= std::min(reach, size / 4.0F)) return {nearestEdge, true};
  return {std::clamp(static_cast<int>(std::floor((pointer - offset) / pitch)), 0, last), false};
}

/// Divides a drag of `by` pixels among the `times` cells or gaps that add up to it.
int changePerCell(float by, int times) { return times == 0 ? 0 : static_cast<int>(std::lround(by / times)); }

int within(int value, int least, int most) { return std::clamp(value, least, std::max(least, most)); }

}  // namespace

GridDrag GridDrag::grab(const Grid& grid, Size image, PointF pointer, float reach) {
  const AxisGrab x = grabAxis(pointer.x, grid.offset.x, grid.cell.w, grid.spacing.x, grid.columns(image), reach);
  const AxisGrab y = grabAxis(pointer.y, grid.offset.y, grid.cell.h, grid.spacing.y, grid.rows(image), reach);
  return {grid, image, {x.index, y.index}, x.edge, y.edge};
}

Grid GridDrag::moved(PointF by) const {
  Grid grid = start;
  if (resizes()) {
    if (rightEdge) grid.cell.w = within(start.cell.w + changePerCell(by.x, cell.x + 1), 1, image.w - start.offset.x);
    if (bottomEdge) grid.cell.h = within(start.cell.h + changePerCell(by.y, cell.y + 1), 1, image.h - start.offset.y);
  } else if (cell == Point{}) {
    grid.offset = {within(start.offset.x + changePerCell(by.x, 1), 0, image.w - start.cell.w),
                   within(start.offset.y + changePerCell(by.y, 1), 0, image.h - start.cell.h)};
  } else {
    grid.spacing = {within(start.spacing.x + changePerCell(by.x, cell.x), 0, image.w),
                    within(start.spacing.y + changePerCell(by.y, cell.y), 0, image.h)};
  }
  return grid;
}

}  // namespace fb
