#include "model/sheet_pixels.hpp"

namespace fb {

std::vector<CellKey> inkedCells(const Sheet& sheet, const Bitmap& pixels) {
  std::vector<CellKey> cells;
  for (int number = 0, count = cellCount(sheet); number < count; ++number) {
    const CellKey key = cellByNumber(sheet, number);
    if (hasInk(pixels, cellRect(sheet, key).value_or(Rect{}))) cells.push_back(key);
  }
  return cells;
}

}  // namespace fb
