#include "revision/slicing_candidates.hpp"

#include "base/cancellation.hpp"
#include "edits/free_cells.hpp"
#include "slicing/detect.hpp"

namespace fb {
namespace {

bool wasTight(const Sheet& old, const FreeCell& cell) {
  const auto print = old.drawings->find(freeKey(cell.id));
  const bool known = print != old.drawings->end() && print->second.isUsed();
  return !known || print->second.ink == Rect{0, 0, cell.rect.w, cell.rect.h};
}

bool haveSimilarSize(Rect a, Rect b) { return a.w < 2 * b.w && b.w < 2 * a.w && a.h < 2 * b.h && b.h < 2 * a.h; }

/// Refits each cell to an island if the two touch only each other. Returns the islands that touch no cell.
std::vector<Rect> refitCells(Sheet& sheet, const Sheet& old, const Bitmap& pixels) {
  std::vector<FreeCell>& cells = sheet.freeCells;
  std::vector<int> islandsTouched(cells.size());
  std::vector<Rect> fits(cells.size()), untouched;
  for (const Rect island : findIslands(pixels)) {
    checkpoint(cells.size());
    std::vector<std::size_t> touched;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!isEmpty(intersection(island, cells[i].rect))) touched.push_back(i);
    }
    for (const std::size_t i : touched) ++islandsTouched[i];
    if (touched.size() == 1) fits[touched.front()] = island;
    if (touched.empty()) untouched.push_back(island);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool refits = islandsTouched[i] == 1 && fits[i] != cells[i].rect && haveSimilarSize(fits[i], cells[i].rect);
    if (refits && wasTight(old, cells[i])) cells[i] = {cells[i].id, fits[i], findFeet(pixels, fits[i])};
  }
  return untouched;
}

/// Returns the grids that would result if the image had changed size by resizing its cells, or by a margin.
std::vector<Grid> resizedGrids(const Grid& grid, Size before, Size after) {
  const Point count{grid.columns(before), grid.rows(before)};
  if (before == after || count.x == 0 || count.y == 0) return {};
  const Point grown{after.w - before.w, after.h - before.h};
  const Point each{grown.x / count.x, grown.y / count.y};
  const bool evenX = grown.x % count.x == 0, evenY = grown.y % count.y == 0;
  std::vector<Grid> grids;
  const auto addCellsLargerBy = [&](int x, int y) {
    grids.push_back({{grid.cell.w + x, grid.cell.h + y}, grid.offset, grid.spacing});
  };
  if (evenX && evenY) addCellsLargerBy(each.x, each.y);
  // Columns or rows may have been added as well.
  if (evenY) addCellsLargerBy(each.y, each.y);
  if (evenX) addCellsLargerBy(each.x, each.x);
  for (const int share : {2, 1}) {
    grids.push_back({grid.cell, {grid.offset.x + (grown.x / share), grid.offset.y + (grown.y / share)}, grid.spacing});
  }
  return grids;
}

}  // namespace

SlicingCandidate sameSlicing(const Sheet& old, const Bitmap& pixels) {
  Sheet sheet = old;
  sheet.size = pixels.size();
  if (sheet.grid && !validate(*sheet.grid, sheet.size)) sheet.grid.reset();
  if (old.freeCells.empty()) return {sheet};
  const std::vector<Rect> added = refitCells(sheet, old, pixels);
  std::erase_if(sheet.freeCells, [&](const FreeCell& cell) {
    const auto print = old.drawings->find(freeKey(cell.id));
    const bool hadInk = print != old.drawings->end() ? !print->second.isBlank() : old.drawings->empty();
    return hadInk && !hasInk(pixels, cell.rect);
  });
  if (!sheet.grid) appendFreeCells(sheet, added, pixels);
  sortFreeCells(sheet);
  return {sheet};
}

std::vector<SlicingCandidate> otherSlicings(const Sheet& old, const Sheet& same, const Bitmap& pixels) {
  std::vector<SlicingCandidate> candidates;
  const auto addGrid = [&](const Grid& grid) {
    const auto isTried = [&](const SlicingCandidate& tried) { return tried.sheet.grid == grid; };
    if (!validate(grid, same.size) || same.grid == grid || std::ranges::any_of(candidates, isTried)) return;
    candidates.push_back({same});
    candidates.back().sheet.grid = grid;
    if (!old.grid) setCells(candidates.back().sheet, {.grid = grid}, pixels);
  };
  const std::vector<Rect> islands = findIslands(pixels);
  const auto addIslands = [&] {
    candidates.push_back({same, false});
    setCells(candidates.back().sheet, {.islands = islands}, pixels);
  };

  if (!old.grid) addIslands();
  for (const Grid& grid : old.grid ? resizedGrids(*old.grid, old.size, same.size) : std::vector<Grid>{}) addGrid(grid);
  for (const Slicing& slicing : detectCells(pixels, sheetName(old)).slicings) {
    if (slicing.grid) addGrid(*slicing.grid);
  }
  if (old.grid) addIslands();
  if (old.grid && !old.freeCells.empty()) {
    candidates.push_back({.sheet = same, .dropsUnmatchedCells = true});
    appendFreeCells(candidates.back().sheet, islands, pixels);
  }
  return candidates;
}

}  // namespace fb
