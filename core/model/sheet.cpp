#include "model/sheet.hpp"

namespace fb {
namespace {

bool hasCell(const Sheet& sheet, CellKey key) {
  if (!sheet.grid) return false;
  return contains(Rect{0, 0, sheet.grid->columns(sheet.size), sheet.grid->rows(sheet.size)},
                  Point{key.column, key.row});
}

int gridCellCount(const Sheet& sheet) {
  return sheet.grid ? sheet.grid->columns(sheet.size) * sheet.grid->rows(sheet.size) : 0;
}

}  // namespace

std::string sheetName(const Sheet& sheet) {
  return isLooseFrames(sheet) ? "Loose frames" : utf8(sheet.image.filename());
}

std::vector<Path> sheetFiles(const Sheet& sheet) {
  std::vector<Path> files;
  if (!isLooseFrames(sheet)) {
    files = sheet.source->images;
    files.insert(files.begin(), sheet.image);
    return files;
  }
  std::ranges::transform(sheet.freeCells, std::back_inserter(files), &FreeCell::file);
  return files;
}

const FreeCell* findFreeCell(const Sheet& sheet, CellKey key) {
  if (key.row != CellKey::freeRow) return nullptr;
  const std::vector<FreeCell>& cells = sheet.freeCells;
  const auto position = sheet.freeIndex.positions.find(key.column);
  if (position && *position < cells.size() && cells[*position].id == key.column) return &cells[*position];
  const auto found = findById(cells, key.column);
  return found == cells.end() ? nullptr : &*found;
}

void indexFreeCells(Sheet& sheet) { sheet.freeIndex.positions = IdIndex<int>(sheet.freeCells); }

std::optional<Rect> cellRect(const Sheet& sheet, CellKey key) {
  if (const FreeCell* cell = findFreeCell(sheet, key)) {
    const Rect rect = intersection(cell->rect, Rect{0, 0, sheet.size.w, sheet.size.h});  // The image may have shrunk.
    return isEmpty(rect) ? std::nullopt : std::optional(rect);
  }
  if (!hasCell(sheet, key)) return std::nullopt;
  return sheet.grid->rect(key.column, key.row);
}

Size cellSize(const Sheet& sheet, CellKey key) {
  const FreeCell* cell = findFreeCell(sheet, key);
  if (cell == nullptr && sheet.grid) return sheet.grid->cell;
  if (cell == nullptr && !sheet.freeCells.empty()) cell = &sheet.freeCells.front();
  return cell != nullptr ? Size{cell->rect.w, cell->rect.h} : sheet.size;
}

PointF sheetPivotIn(const Sheet& sheet, CellKey key) {
  if (sheet.pivotFrom == PointF{}) return *sheet.pivot;
  const PointF size = toFloat(cellSize(sheet, key));
  return *sheet.pivot + PointF{size.x * sheet.pivotFrom.x, size.y * sheet.pivotFrom.y};
}

std::optional<CellKey> cellAt(const Sheet& sheet, Point pixel) {
  const auto area = [](const FreeCell& cell) { return std::int64_t{cell.rect.w} * cell.rect.h; };
  const FreeCell* smallest = nullptr;
  for (const FreeCell& each : sheet.freeCells) {
    if (contains(each.rect, pixel) && (smallest == nullptr || area(each) < area(*smallest))) smallest = &each;
  }
  if (smallest != nullptr) return freeKey(smallest->id);
  const auto cell = sheet.grid ? sheet.grid->cellAt(sheet.size, pixel) : std::nullopt;
  if (!cell) return std::nullopt;
  return CellKey{.row = cell->y, .column = cell->x};
}

std::vector<CellKey> cellsTouching(const Sheet& sheet, Rect area) {
  area = intersection(area, Rect{0, 0, sheet.size.w, sheet.size.h});
  std::vector<CellKey> keys;
  if (sheet.grid) {
    const Grid& grid = *sheet.grid;
    const auto column = [&](int x) { return std::max(0, x - grid.offset.x) / (grid.cell.w + grid.spacing.x); };
    const auto row = [&](int y) { return std::max(0, y - grid.offset.y) / (grid.cell.h + grid.spacing.y); };
    for (CellKey key{.row = row(area.y)}; key.row <= row(area.y + area.h); ++key.row) {
      for (key.column = column(area.x); key.column <= column(area.x + area.w); ++key.column) {
        if (!isEmpty(intersection(area, cellRect(sheet, key).value_or(Rect{})))) keys.push_back(key);
      }
    }
  }
  for (const FreeCell& cell : sheet.freeCells) {
    if (!isEmpty(intersection(area, cell.rect))) keys.push_back(freeKey(cell.id));
  }
  return keys;
}

int cellCount(const Sheet& sheet) { return gridCellCount(sheet) + static_cast<int>(sheet.freeCells.size()); }

CellKey cellByNumber(const Sheet& sheet, int number) {
  const int position = number - gridCellCount(sheet);
  if (position >= 0 && position < std::ssize(sheet.freeCells)) return freeKey(sheet.freeCells[position].id);
  const int columns = std::max(1, sheet.grid ? sheet.grid->columns(sheet.size) : 0);
  return {.row = number / columns, .column = number % columns};
}

std::optional<int> cellNumber(const Sheet& sheet, CellKey key) {
  if (const FreeCell* cell = findFreeCell(sheet, key)) {
    return gridCellCount(sheet) + static_cast<int>(cell - sheet.freeCells.data());
  }
  if (!hasCell(sheet, key)) return std::nullopt;
  return (key.row * sheet.grid->columns(sheet.size)) + key.column;
}

}  // namespace fb
