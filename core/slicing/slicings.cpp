#include "slicing/slicings.hpp"

#include <algorithm>

#include "base/rects.hpp"

namespace fb {

std::vector<Rect> inkedCellsOf(const Slicing& slicing, const Bitmap& sheet) {
  std::vector<Rect> cells = slicing.islands;
  for (int row = 0; slicing.grid && row < slicing.grid->rows(sheet.size()); ++row) {
    for (int column = 0; column < slicing.grid->columns(sheet.size()); ++column) {
      if (const Rect cell = slicing.grid->rect(column, row); hasInk(sheet, cell)) cells.push_back(cell);
    }
  }
  return cells;
}

Slicing asFreeCellsAt(const Slicing& slicing, const Bitmap& part, Point corner) {
  Slicing moved{.islands = inkedCellsOf(slicing, part), .setAside = slicing.setAside};
  for (Rect& cell : moved.islands) cell = shifted(cell, corner);
  for (Rect& area : moved.setAside) area = shifted(area, corner);
  return moved;
}

void preferSlicing(Detection& detection, const Slicing& slicing, bool isCertain) {
  std::vector<Slicing>& slicings = detection.slicings;
  detection.sure = isCertain || (detection.sure && slicings.front() == slicing);
  std::erase(slicings, slicing);
  slicings.insert(slicings.begin(), slicing);
  slicings.resize(std::min(slicings.size(), maxSlicings));
}

}  // namespace fb
