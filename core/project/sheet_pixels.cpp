#include "sheet_pixels.hpp"

#include "colour_key.hpp"
#include "loose_frames.hpp"
#include "source.hpp"

namespace fb {

Result<BitmapRef> loadSheetPixels(const Sheet& sheet) {
  auto bitmap = isLooseFrames(sheet) ? composeLooseFrames(sheet) : readPicture(sheet.image);
  if (!bitmap) return std::unexpected(bitmap.error());
  if (sheet.key) clearKeyColour(*bitmap, *sheet.key);
  return std::make_shared<const Bitmap>(std::move(*bitmap));
}

SheetPixels loadReadablePixels(const Project& project) {
  SheetPixels all;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (const auto pixels = loadSheetPixels(*sheet)) all[sheet->id] = *pixels;
  }
  return all;
}

std::vector<CellKey> inkedCells(const Sheet& sheet, const Bitmap& pixels) {
  std::vector<CellKey> cells;
  for (int number = 0, count = cellCount(sheet); number < count; ++number) {
    const CellKey key = cellByNumber(sheet, number);
    if (hasInk(pixels, cellRect(sheet, key).value_or(Rect{}))) cells.push_back(key);
  }
  return cells;
}

}  // namespace fb
