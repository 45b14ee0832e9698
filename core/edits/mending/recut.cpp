#include "edits/mending/recut.hpp"

#include <map>

#include "base/rects.hpp"
#include "edits/cell_edits.hpp"
#include "edits/free_cells.hpp"
#include "model/new_ids.hpp"
#include "model/part_art.hpp"

namespace fb {
namespace {

/// Returns the free cell that each cell of the grid has become. Blank ones that nothing needs are left out.
std::map<CellKey, CellKey> freeTheGrid(Project& project, SheetId id, const Bitmap& pixels) {
  std::set<CellKey> needed = shownCells(project, id);
  const bool partsMayFillAny = !listPartArt(*project.stack, id).empty();
  Sheet& sheet = *project.editSheet(id);
  for (const MendedCell& cell : cellsToMend(sheet, pixels)) needed.insert(cell.key);
  for (int i = 0, count = partsMayFillAny ? cellCount(sheet) : 0; i < count; ++i) needed.insert(cellByNumber(sheet, i));
  std::erase_if(needed, [&](CellKey key) { return key.row < 0 || !cellRect(sheet, key); });

  // The sheet's pivot was chosen for cells of one size, so it goes to the cells that there are now.
  for (FreeCell& cell : sheet.freeCells) {
    if (sheet.pivot) cell.pivot = sheetPivotIn(sheet, freeKey(cell.id));
  }
  const PointF pivot = pivotOf(project, {}, {.cell = {id}});
  const std::vector<int> ids = newIds(sheet.freeCells, needed.size());
  std::map<CellKey, CellKey> freed;
  for (const CellKey key : needed) {
    sheet.freeCells.push_back({ids[freed.size()], *cellRect(sheet, key), pivot});
    freed[key] = freeKey(sheet.freeCells.back().id);
  }
  sheet.grid.reset();
  sheet.pivot.reset();
  sheet.pivotFrom = {};
  indexFreeCells(sheet);
  redirectFrames(project, id, [&](CellKey key) {
    if (key.row == CellKey::freeRow) return std::optional(key);
    return freed.contains(key) ? std::optional(freed.at(key)) : std::nullopt;
  });
  return freed;
}

}  // namespace

void Recut::append(const Recut& more) {
  removed.insert(removed.end(), more.removed.begin(), more.removed.end());
  added.insert(added.end(), more.added.begin(), more.added.end());
  setAside.insert(setAside.end(), more.setAside.begin(), more.setAside.end());
}

std::vector<MendedCell> measureCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> keys) {
  std::vector<MendedCell> cells;
  std::set<CellKey> seen;
  for (const CellKey key : keys) {
    const auto rect = cellRect(sheet, key);
    if (rect && seen.insert(key).second) cells.push_back({key, *rect, inkBounds(pixels, *rect)});
  }
  return cells;
}

std::vector<MendedCell> cellsToMend(const Sheet& sheet, const Bitmap& pixels) {
  std::vector<MendedCell> cells;
  for (int number = 0, count = cellCount(sheet); number < count; ++number) {
    const CellKey key = cellByNumber(sheet, number);
    const auto rect = cellRect(sheet, key);
    if (!rect) continue;
    const Rect ink = inkBounds(pixels, *rect);
    if (key.row == CellKey::freeRow || (!isEmpty(ink) && cellAt(sheet, middleOf(ink)) == key))
      cells.push_back({key, *rect, ink});
  }
  return cells;
}

std::vector<CellKey> applyRecut(Project& project, SheetId sheet, const Recut& recut, const Bitmap& pixels) {
  if (sliceableSheet(project, sheet) == nullptr || recut.empty()) return {};
  const bool cutsGrid = std::ranges::any_of(recut.removed, [](CellKey key) { return key.row >= 0; });
  const auto freed =
      cutsGrid && project.findSheet(sheet)->grid ? freeTheGrid(project, sheet, pixels) : std::map<CellKey, CellKey>{};
  std::set<CellKey> removed;
  for (const CellKey key : recut.removed) removed.insert(freed.contains(key) ? freed.at(key) : key);
  return replaceFreeCells(project, sheet, removed, {.islands = recut.added, .setAside = recut.setAside}, pixels);
}

}  // namespace fb
