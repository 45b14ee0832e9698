#include "editor/session/pixel_store.hpp"
#include "import/sheet_loading.hpp"

namespace fb {
namespace {

bool looksTheSame(const Sheet& a, const Sheet& b) {
  const auto samePlace = [](const FreeCell& x, const FreeCell& y) { return x.file == y.file && x.rect == y.rect; };
  return a.image == b.image && a.key == b.key &&
         (!a.image.empty() || std::ranges::equal(a.freeCells, b.freeCells, samePlace));
}

}  // namespace

BitmapRef PixelStore::of(SheetId sheet) const {
  const auto found = pixels_.find(sheet);
  return found == pixels_.end() ? nullptr : found->second;
}

void PixelStore::put(const Sheet& sheet, BitmapRef pixels) {
  readFor_.insert_or_assign(sheet.id, sheet);
  if (pixels)
    pixels_[sheet.id] = std::move(pixels);
  else
    pixels_.erase(sheet.id);
}

void PixelStore::follow(const Project& project) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto known = readFor_.find(sheet->id);
    if (known == readFor_.end() || !(known->second.sharesWith(sheet) || looksTheSame(*known->second, *sheet))) {
      put(*sheet, loadSheetPixels(*sheet).value_or(nullptr));
    }
    readFor_.insert_or_assign(sheet->id, sheet);
  }
}

}  // namespace fb
