#include "editor/session/pixel_store.hpp"

namespace fb {
namespace {

bool hasSamePixelInputs(const Sheet& a, const Sheet& b) {
  const auto samePlace = [](const FreeCell& x, const FreeCell& y) { return x.file == y.file && x.rect == y.rect; };
  return a.image == b.image && a.background == b.background &&
         (!a.image.empty() || std::ranges::equal(a.freeCells, b.freeCells, samePlace));
}

}  // namespace

BitmapRef PixelStore::of(SheetId sheet) const {
  const auto found = pixels_.find(sheet);
  return found == pixels_.end() ? nullptr : found->second;
}

void PixelStore::update(const Project& project, const SheetPixels& fresh) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto given = fresh.find(sheet->id);
    if (given == fresh.end() && !isLoaded(sheet)) {
      pixels_.erase(sheet->id);
      loadedSheets_.erase(sheet->id);
      continue;
    }
    loadedSheets_.insert_or_assign(sheet->id, sheet);
    if (given == fresh.end()) continue;
    if (given->second)
      pixels_[sheet->id] = given->second;
    else
      pixels_.erase(sheet->id);
  }
}

std::vector<Shared<Sheet>> PixelStore::sheetsToLoad(const Project& project) const {
  std::vector<Shared<Sheet>> unread;
  std::ranges::remove_copy_if(project.sheets, std::back_inserter(unread),
                              [&](const Shared<Sheet>& sheet) { return isLoaded(sheet); });
  return unread;
}

bool PixelStore::isLoaded(const Shared<Sheet>& sheet) const {
  const auto read = loadedSheets_.find(sheet->id);
  return read != loadedSheets_.end() && (read->second.sharesWith(sheet) || hasSamePixelInputs(*read->second, *sheet));
}

}  // namespace fb
