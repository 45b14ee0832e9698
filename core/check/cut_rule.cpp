// A grid that cuts through drawings.
#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "check/rules.hpp"

namespace fb {
namespace {

/// Whether a drawing goes on across the line from `start`. Two drawings that merely touch have outlines that
/// differ there, or are one outline colour on both sides; and tiles fill the whole edge.
bool drawingCrosses(const Bitmap& pixels, Point start, Point along, int length, Point outward) {
  int inside = 0, either = 0, both = 0, alike = 0;
  std::set<std::array<std::uint8_t, 3>> shades;
  for (int i = 0; i < length; ++i) {
    const Point at{start.x + (i * along.x), start.y + (i * along.y)};
    const Point beyond{at.x + outward.x, at.y + outward.y};
    if (!contains(pixels.bounds(), at) || !contains(pixels.bounds(), beyond)) return false;
    const Rgba here = pixels.at(at.x, at.y), there = pixels.at(beyond.x, beyond.y);
    const bool inkHere = here.a >= 128, inkThere = there.a >= 128;
    inside += inkHere;
    either += inkHere || inkThere;
    if (!inkHere || !inkThere) continue;
    ++both;
    if (std::abs(here.r - there.r) + std::abs(here.g - there.g) + std::abs(here.b - there.b) > 48) continue;
    ++alike;
    shades.insert({here.r, here.g, here.b});
  }
  return inside < length && both >= 4 && both * 10 >= either * 7 && alike * 2 >= both && shades.size() >= 2;
}

bool isCut(const Bitmap& pixels, Rect cell) {
  const Point corner{cell.x, cell.y};
  return drawingCrosses(pixels, corner, {0, 1}, cell.h, {-1, 0}) ||
         drawingCrosses(pixels, corner, {1, 0}, cell.w, {0, -1}) ||
         drawingCrosses(pixels, {cell.x + cell.w - 1, cell.y}, {0, 1}, cell.h, {1, 0}) ||
         drawingCrosses(pixels, {cell.x, cell.y + cell.h - 1}, {1, 0}, cell.w, {0, 1});
}

}  // namespace

void findCutSprites(const Project& project, const SheetPixels& pixels, Findings& found) {
  struct Cuts {
    Finding::Place first;
    std::size_t count = 0;
  };
  std::map<SheetId, Cuts> sheets;
  std::set<CellRef> seen;
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      const CellRef cell = frame.cell;
      if (cell.key.row < 0 || !pixels.contains(cell.sheet) || !seen.insert(cell).second) continue;
      const auto rect = cellRect(project, cell);
      if (!rect || !isCut(*pixels.at(cell.sheet), *rect)) continue;
      ++sheets.try_emplace(cell.sheet, Cuts{{cell.sheet, clip->id, frame.id}}).first->second.count;
    }
  }
  for (const auto& [sheet, cuts] : sheets) {
    found.push_back({fmt::format("The grid of {} cuts through the drawings of {}.",
                                 sheetName(*project.findSheet(sheet)), counted(cuts.count, "cell")),
                     cuts.first});
  }
}

}  // namespace fb
