#include "editor/session/pixel_store.hpp"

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

void PixelStore::update(const Project& project, const SheetPixels& fresh) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto given = fresh.find(sheet->id);
    if (given == fresh.end() && !wasReadAs(sheet)) {
      pixels_.erase(sheet->id);
      readAs_.erase(sheet->id);
      continue;
    }
    readAs_.insert_or_assign(sheet->id, sheet);
    if (given == fresh.end()) continue;
    if (given->second)
      pixels_[sheet->id] = given->second;
    else
      pixels_.erase(sheet->id);
  }
}

std::vector<Shared<Sheet>> PixelStore::unreadSheets(const Project& project) const {
  std::vector<Shared<Sheet>> unread;
  std::ranges::remove_copy_if(project.sheets, std::back_inserter(unread),
                              [&](const Shared<Sheet>& sheet) { return wasReadAs(sheet); });
  return unread;
}

bool PixelStore::wasReadAs(const Shared<Sheet>& sheet) const {
  const auto read = readAs_.find(sheet->id);
  return read != readAs_.end() && (read->second.sharesWith(sheet) || looksTheSame(*read->second, *sheet));
}

}  // namespace fb
