#include "editor/files/worn_pixels.hpp"

#include "import/layered_sources.hpp"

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

SheetPixels inkOfOutfit(const Project& project, const SheetPixels& originals, const WornPixels& worn,
                        const std::set<CellRef>& cells) {
  if (project.stack->layers.empty()) return originals;
  std::map<SheetId, Bitmap> sheets;
  for (const CellRef cell : cells) {
    const auto rect = cellRect(project, cell);
    if (!rect || !originals.contains(cell.sheet)) continue;
    Bitmap outfit({rect->w, rect->h});
    for (const Layer& layer : project.stack->layers) {
      if (const BitmapRef part = wornPixelsOf(worn, layer.worn, cell.sheet))
        drawOverLikeAseprite(outfit, part->cropped(*rect), {});
    }
    Bitmap& sheet = sheets.try_emplace(cell.sheet, originals.at(cell.sheet)->size()).first->second;
    sheet.paste(outfit, outfit.bounds(), {rect->x, rect->y});
  }
  SheetPixels ink;
  for (auto& [id, sheet] : sheets) ink[id] = std::make_shared<const Bitmap>(std::move(sheet));
  return ink;
}

std::set<CellRef> cellsOfClips(const Project& project, std::span<const ClipId> clips) {
  std::set<CellRef> cells;
  for (const ClipId clip : clips) {
    for (const Frame& frame : project.motionOf(*project.findClip(clip)).frames) cells.insert(frame.cell);
  }
  return cells;
}

}  // namespace fb
