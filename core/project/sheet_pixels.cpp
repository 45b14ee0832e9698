#include "sheet_pixels.hpp"

#include "image_file.hpp"

namespace fb {

Result<BitmapRef> loadSheetPixels(const Sheet& sheet) {
  auto bitmap = readImage(sheet.image);
  if (!bitmap) return std::unexpected(bitmap.error());
  return std::make_shared<const Bitmap>(std::move(*bitmap));
}

std::vector<CellKey> inkedCells(const Sheet& sheet, const Bitmap& pixels) {
  std::vector<CellKey> cells;
  for (int number = 0, count = cellCount(sheet); number < count; ++number) {
    const CellKey key = cellByNumber(sheet, number);
    if (hasInk(pixels, *cellRect(sheet, key))) cells.push_back(key);
  }
  return cells;
}

}  // namespace fb
