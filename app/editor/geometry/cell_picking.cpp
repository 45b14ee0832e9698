#include "editor/geometry/cell_picking.hpp"

namespace fb {
namespace {

void addIfInked(const CellPicker& picker, CellKey key, Cells& cells) {
  const auto rect = cellRect(picker.sheet, key);
  const auto inksIt = [&](const BitmapRef& part) { return hasInk(*part, *rect); };
  if (rect && (!picker.pixels || hasInk(*picker.pixels, *rect) || std::ranges::any_of(picker.parts, inksIt)))
    cells.push_back({picker.sheet.id, key});
}

template <class Test>
Cells inkedCellsWhere(const CellPicker& picker, Test test) {
  Cells cells;
  for (int number = 0, count = cellCount(picker.sheet); number < count; ++number) {
    const CellKey key = cellByNumber(picker.sheet, number);
    if (test(key)) addIfInked(picker, key, cells);
  }
  return cells;
}

}  // namespace

Cells CellPicker::all() const {
  return inkedCellsWhere(*this, [](CellKey) { return true; });
}

Cells CellPicker::range(CellKey from, CellKey to) const {
  const auto first = cellNumber(sheet, from);
  const auto last = cellNumber(sheet, to);
  Cells cells;
  if (!first || !last) return cells;
  const int step = *last >= *first ? 1 : -1;
  for (int number = *first; number != *last + step; number += step)
    addIfInked(*this, cellByNumber(sheet, number), cells);
  return cells;
}

Cells CellPicker::row(int row) const {
  return inkedCellsWhere(*this, [&](CellKey key) { return key.row == row; });
}

Cells CellPicker::column(int column) const {
  return inkedCellsWhere(*this, [&](CellKey key) { return key.row >= 0 && key.column == column; });
}

Cells CellPicker::block(Point from, Point to) const {
  const Rect area = united(Rect{from.x, from.y, 1, 1}, Rect{to.x, to.y, 1, 1});
  Cells cells =
      inkedCellsWhere(*this, [&](CellKey key) { return !isEmpty(intersection(area, *cellRect(sheet, key))); });
  const auto order = [&](CellRef cell) {
    if (cell.key.row == CellKey::freeRow) return std::pair(std::numeric_limits<int>::max(), 0);
    return std::pair(to.y < from.y ? -cell.key.row : cell.key.row, to.x < from.x ? -cell.key.column : cell.key.column);
  };
  std::ranges::stable_sort(cells, {}, order);
  return cells;
}

}  // namespace fb
