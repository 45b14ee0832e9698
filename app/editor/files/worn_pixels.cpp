#include "editor/files/worn_pixels.hpp"

namespace fb {

AllSheetsPartReader::AllSheetsPartReader(const Project& project, const SheetPixels& originals) : stack_(project.stack) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (originals.contains(sheet->id)) readers_.try_emplace(sheet->id, *sheet, originals.at(sheet->id));
  }
}

LoadedPart AllSheetsPartReader::read(const Part& part, const Skin* skin) {
  LoadedPart loaded;
  for (auto& [sheet, reader] : readers_) {
    const auto pixels = reader.pixels(*stack_, part, skin);
    if (pixels && *pixels) loaded.pixels[sheet] = *pixels;
    if (!pixels && !loaded.problem) loaded.problem = pixels.error();
  }
  return loaded;
}

BitmapRef wornPixelsOf(const WornPixels& worn, PartId part, SheetId sheet) {
  const auto sheets = worn.find(part);
  if (sheets == worn.end()) return nullptr;
  const auto found = sheets->second.find(sheet);
  return found == sheets->second.end() ? nullptr : found->second;
}

}  // namespace fb
