// Finds a grid whose lines cut through the drawings, as when the cell size or the offset is wrong.
#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "check/rules/table.hpp"

namespace fb {
namespace {

/// Whether a drawing continues across one edge of a cell. That needs similar pixels on both sides along most of its
/// ink. Two drawings that only touch differ there, or meet in a single outline colour. Tiles fill the whole edge.
bool drawingCrosses(const Bitmap& pixels, Point start, Point along, int length, Point outward) {
  int inkInside = 0, inkOnEitherSide = 0, inkOnBothSides = 0, similar = 0;
  std::set<std::array<std::uint8_t, 3>> colours;
  for (int i = 0; i < length; ++i) {
    const Point at{start.x + (i * along.x), start.y + (i * along.y)};
    const Point beyond{at.x + outward.x, at.y + outward.y};
    if (!contains(pixels.bounds(), at) || !contains(pixels.bounds(), beyond)) return false;
    const Rgba here = pixels.at(at.x, at.y), there = pixels.at(beyond.x, beyond.y);
    const bool inkHere = here.a >= 128, inkThere = there.a >= 128;
    inkInside += inkHere;
    inkOnEitherSide += inkHere || inkThere;
    if (!inkHere || !inkThere) continue;
    ++inkOnBothSides;
    if (std::abs(here.r - there.r) + std::abs(here.g - there.g) + std::abs(here.b - there.b) > 48) continue;
    ++similar;
    colours.insert({here.r, here.g, here.b});
  }
  return inkInside < length && inkOnBothSides >= 4 && inkOnBothSides * 10 >= inkOnEitherSide * 7 &&
         similar * 2 >= inkOnBothSides && colours.size() >= 2;
}

bool isCut(const Bitmap& pixels, Rect cell) {
  const Point corner{cell.x, cell.y};
  return drawingCrosses(pixels, corner, {0, 1}, cell.h, {-1, 0}) ||
         drawingCrosses(pixels, corner, {1, 0}, cell.w, {0, -1}) ||
         drawingCrosses(pixels, {cell.x + cell.w - 1, cell.y}, {0, 1}, cell.h, {1, 0}) ||
         drawingCrosses(pixels, {cell.x, cell.y + cell.h - 1}, {1, 0}, cell.w, {0, 1});
}

}  // namespace

void findCutSprites(const CheckInput& input, Warnings& found) {
  struct Cuts {
    Warning::Place first;
    std::size_t count = 0;
  };
  std::map<SheetId, Cuts> sheets;
  std::set<CellRef> seen;
  FrameProgress progress(input);
  for (const Shared<Clip>& clip : input.project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      if (!progress.next()) return;
      const CellRef cell = frame.cell;
      if (cell.key.row < 0 || !input.pixels.contains(cell.sheet) || !seen.insert(cell).second) continue;
      const auto rect = cellRect(input.project, cell);
      if (!rect || !isCut(*input.pixels.at(cell.sheet), *rect)) continue;
      ++sheets.try_emplace(cell.sheet, Cuts{{cell.sheet, clip->id, frame.id}}).first->second.count;
    }
  }
  for (const auto& [sheet, cuts] : sheets) {
    found.push_back({fmt::format("The grid of {} cuts through the drawings of {}.",
                                 sheetName(*input.project.findSheet(sheet)), counted(cuts.count, "cell")),
                     cuts.first});
  }
}

}  // namespace fb
