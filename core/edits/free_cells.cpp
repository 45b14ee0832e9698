#include "edits/free_cells.hpp"

#include <array>
#include <map>

#include "base/cancellation.hpp"
#include "edits/steady_rows.hpp"
#include "model/new_ids.hpp"

namespace fb {

CellRows rowsOfFreeCells(const Sheet& sheet) {
  std::vector<Rect> rects;
  std::ranges::transform(sheet.freeCells, std::back_inserter(rects), &FreeCell::rect);
  return rowsOfCells(rects);
}

void sortFreeCells(Sheet& sheet) {
  std::vector<FreeCell> sorted;
  for (const auto& row : rowsOfFreeCells(sheet)) {
    for (const std::size_t i : row) sorted.push_back(std::move(sheet.freeCells[i]));
  }
  sheet.freeCells = std::move(sorted);
  indexFreeCells(sheet);
}

std::optional<PointF> findFeet(const Bitmap& pixels, Rect cell) {
  const Rect ink = inkBounds(pixels, cell);
  if (isEmpty(ink)) return std::nullopt;
  std::vector<double> columns(ink.w);
  for (int y = 0; y < ink.h; ++y) {
    checkpoint(ink.w);
    for (int x = 0; x < ink.w; ++x) columns[x] += pixels.at(ink.x + x, ink.y + y).a;
  }
  // The feet themselves swing as a figure walks, and so do its bounds. Its trunk is steady: squaring each column's
  // ink lets that outweigh limbs and weapons.
  double weight = 0;
  double moment = 0;
  for (int x = 0; x < ink.w; ++x) {
    weight += columns[x] * columns[x];
    moment += columns[x] * columns[x] * (x + 0.5);
  }
  const int middle = static_cast<int>(std::lround(moment / weight));  // Whole pixels keep pixel art crisp.
  return toFloat(Point{ink.x - cell.x + middle, ink.y - cell.y + ink.h});
}

void applyMedianFeet(std::span<FreeCell* const> cells) {
  std::vector<float> xs;
  std::vector<float> ys;
  for (const FreeCell* cell : cells) {
    if (!cell->pivot) continue;
    xs.push_back(cell->pivot->x);
    ys.push_back(cell->pivot->y);
  }
  if (xs.empty()) return;
  std::ranges::sort(xs);
  std::ranges::sort(ys);
  for (FreeCell* cell : cells) cell->pivot = PointF{xs[xs.size() / 2], ys[ys.size() / 2]};
}

std::vector<CellKey> appendFreeCells(Sheet& sheet, std::span<const Rect> rects, const Bitmap& pixels) {
  const std::vector<int> ids = newIds(sheet.freeCells, rects.size());
  std::vector<CellKey> keys;
  for (std::size_t i = 0; i < rects.size(); ++i) {
    sheet.freeCells.push_back({ids[i], rects[i], findFeet(pixels, rects[i])});
    keys.push_back(freeKey(ids[i]));
  }
  indexFreeCells(sheet);
  return keys;
}

void setCells(Sheet& sheet, const Slicing& slicing, const Bitmap& pixels) {
  const std::vector<Rect>& islands = slicing.islands;
  const auto numbersOf = [](Rect rect) { return std::array{rect.x, rect.y, rect.w, rect.h}; };
  std::map<std::array<int, 4>, int> oldIds;
  for (const FreeCell& cell : sheet.freeCells) oldIds.emplace(numbersOf(cell.rect), cell.id);
  const std::vector<int> ids = newIds(sheet.freeCells, islands.size());
  sheet.grid = slicing.grid;
  sheet.setAside = slicing.setAside;
  sheet.cutByHand = false;
  sheet.freeCells.clear();
  for (std::size_t i = 0; i < islands.size(); ++i) {
    const auto old = oldIds.extract(numbersOf(islands[i]));
    sheet.freeCells.push_back({old ? old.mapped() : ids[i], islands[i]});
  }
  indexFreeCells(sheet);
  steadyRows(sheet, pixels);
}

}  // namespace fb
