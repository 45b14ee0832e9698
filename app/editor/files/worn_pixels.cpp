#include "editor/files/worn_pixels.hpp"

#include "import/part_loading.hpp"

namespace fb {

LoadedPart loadPartForSheets(const Project& project, const Part& part, const SheetPixels& originals, const Skin* skin) {
  LoadedPart loaded;
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto original = originals.find(sheet->id);
    if (original == originals.end()) continue;
    const auto pixels = partPixels(*project.stack, part, *sheet, original->second, skin);
    if (pixels && *pixels) loaded.pixels[sheet->id] = *pixels;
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
