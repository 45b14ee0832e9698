#include "edits/drawings.hpp"

#include "image/fingerprinting.hpp"

namespace fb {
namespace {

Fingerprint wholeSheetFingerprint(const Bitmap& pixels) {
  const Fingerprint all = colourHashOf(pixels, pixels.bounds());
  return {.hash = all.hash + (static_cast<std::uint64_t>(all.ink.y) * pixels.width()) + all.ink.x + 1};
}

}  // namespace

void rememberDrawings(Project& project, SheetId sheet, const Bitmap& pixels) {
  Sheet* edited = project.editSheet(sheet);
  if (edited == nullptr) return;
  if (!edited->grid || validate(*edited->grid, pixels.size())) edited->size = pixels.size();
  Drawings drawings{{wholeSheet, wholeSheetFingerprint(pixels)}};
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      const CellKey key = frame.cell.key;
      if (frame.cell.sheet != sheet || drawings.contains(key)) continue;
      if (const auto rect = cellRect(*edited, key)) {
        drawings[key] = fingerprintOf(pixels, *rect);
      } else if (const auto lost = edited->drawings->find(key); lost != edited->drawings->end()) {
        if (lost->second.isUsed()) drawings.insert(*lost);
      }
    }
  }
  for (int number = 0, count = cellCount(*edited); number < count; ++number) {
    const CellKey key = cellByNumber(*edited, number);
    if (drawings.contains(key)) continue;
    const Fingerprint unused{.hash = colourHashOf(pixels, cellRect(*edited, key).value_or(Rect{})).hash};
    if (!unused.isBlank()) drawings[key] = unused;
  }
  edited->drawings = std::move(drawings);
  edited->recheck = false;
}

Project withDrawings(Project project, const SheetPixels& pixels) {
  for (const auto& [sheet, bitmap] : pixels) {
    if (bitmap) rememberDrawings(project, sheet, *bitmap);
  }
  return project;
}

bool isRememberedImage(const Sheet& sheet, const Bitmap& pixels) {
  const auto known = sheet.drawings->find(wholeSheet);
  return sheet.size == pixels.size() &&
         (known == sheet.drawings->end() || known->second == wholeSheetFingerprint(pixels));
}

}  // namespace fb
