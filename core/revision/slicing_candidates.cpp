#include "revision/slicing_candidates.hpp"

#include "base/rects.hpp"
#include "edits/free_cells.hpp"
#include "revision/cell_growth.hpp"
#include "revision/drawing_search.hpp"
#include "slicing/detect.hpp"

namespace fb {
namespace {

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

/// Returns the grid that goes with its drawings where canvas was added before them.
Grid shiftedGrid(Grid grid, Point shift) {
  const auto within = [](int offset, int pitch) { return offset >= 0 ? offset : ((offset % pitch) + pitch) % pitch; };
  grid.offset = {within(grid.offset.x + shift.x, grid.cell.w + grid.spacing.x),
                 within(grid.offset.y + shift.y, grid.cell.h + grid.spacing.y)};
  return grid;
}

/// Returns the free cells of an image that has been scaled as a whole, if its new size allows that.
std::optional<Sheet> withScaledCells(Sheet sheet, Size after) {
  const double scale = 1.0 * after.w / sheet.size.w;
  if (after == sheet.size || std::abs((scale * sheet.size.h) - after.h) > 1) return std::nullopt;
  const auto scaled = [&](Rect rect) {
    const auto before = [&](int at) { return static_cast<int>(std::floor(at * scale)); };
    const auto past = [&](int at) { return static_cast<int>(std::ceil(at * scale)); };
    const Point corner{before(rect.x), before(rect.y)};
    return Rect{corner.x, corner.y, past(rect.x + rect.w) - corner.x, past(rect.y + rect.h) - corner.y};
  };
  sheet.size = after;
  for (Rect& rect : sheet.setAside) rect = scaled(rect);
  for (FreeCell& cell : sheet.freeCells) {
    cell.rect = scaled(cell.rect);
    if (cell.pivot) cell.pivot = *cell.pivot * static_cast<float>(scale);
  }
  return sheet;
}

}  // namespace

SlicingCandidate sameSlicing(const Sheet& old, const Bitmap& pixels) {
  SlicingCandidate same{old};
  Sheet& sheet = same.sheet;
  sheet.size = pixels.size();
  if (sheet.grid && !validate(*sheet.grid, sheet.size)) sheet.grid.reset();
  if (old.freeCells.empty()) {
    if (old.setAside.empty()) return same;
    const Point shift = commonShift(old, pixels);
    for (Rect& rect : sheet.setAside) rect = intersection(shifted(rect, shift), pixels.bounds());
    std::erase_if(sheet.setAside, [&](Rect rect) { return !hasInk(pixels, rect); });
    return same;
  }
  FollowedCells followed = followFreeCells(old, pixels);
  const bool everyDrawingHadACell = followed.restIsNew && !old.cutByHand;
  const bool anyMoved = std::ranges::any_of(followed.cells, [&](const FollowedCell& cell) {
    return cell.state != FollowedCell::State::Gone && cell.shift != followed.cells.front().shift;
  });
  const bool anyReturned = followed.cells.size() > old.freeCells.size();
  sheet.setAside = followed.setAside;
  GrownCells grown = growCells(std::move(followed), old, pixels);
  sheet.freeCells = std::move(grown.cells);
  same.outgrown = std::move(grown.outgrown);
  same.uncovered = std::move(grown.uncovered);
  const bool addsCells = everyDrawingHadACell && !same.uncovered.empty();
  if (addsCells) appendFreeCells(sheet, std::exchange(same.uncovered, {}), pixels);
  // Sorting would renumber cells that are in an order of their own.
  if (anyMoved || anyReturned || addsCells) sortFreeCells(sheet);
  indexFreeCells(sheet);
  return same;
}

std::vector<SlicingCandidate> otherSlicings(const Sheet& old, const Sheet& same, const Bitmap& pixels) {
  std::vector<SlicingCandidate> candidates;
  const auto addGrid = [&](const Grid& grid) {
    const auto isTried = [&](const SlicingCandidate& tried) { return tried.sheet.grid == grid; };
    if (!validate(grid, same.size) || same.grid == grid || std::ranges::any_of(candidates, isTried)) return;
    candidates.push_back({same});
    candidates.back().sheet.grid = grid;
    if (!old.grid) setCells(candidates.back().sheet, {grid}, pixels);
  };
  const auto addFreeCells = [&](const Slicing& slicing) {
    candidates.push_back({.sheet = same, .keepsIds = false, .dropsUnmatchedCells = old.cutByHand});
    setCells(candidates.back().sheet, slicing, pixels);
  };
  const Slicing islands{.islands = findIslands(pixels)};
  const Detection detection = detectCells(pixels, sheetName(old));
  const auto addIslands = [&] {
    for (const Slicing& slicing : detection.slicings) {
      if (!slicing.grid && slicing != islands) addFreeCells(slicing);
    }
    addFreeCells(islands);
  };

  if (old.grid) {
    for (const Grid& grid : resizedGrids(*old.grid, old.size, same.size)) addGrid(grid);
    if (old.size != same.size) addGrid(shiftedGrid(*old.grid, commonShift(old, pixels)));
  } else {
    if (auto scaled = withScaledCells(old, same.size)) candidates.push_back({std::move(*scaled)});
    addIslands();
  }
  for (const Slicing& slicing : detection.slicings) {
    if (slicing.grid) addGrid(*slicing.grid);
  }
  if (old.grid) addIslands();
  if (old.grid && !old.freeCells.empty()) {
    candidates.push_back({.sheet = same, .dropsUnmatchedCells = true});
    appendFreeCells(candidates.back().sheet, islands.islands, pixels);
  }
  return candidates;
}

}  // namespace fb
