#include "edits/mending/corrections.hpp"

#include <set>

#include "base/cancellation.hpp"
#include "edits/cell_edits.hpp"

namespace fb {
namespace {

void addSplit(Correction& correction, const MendedCell& cell, const CellPieces& pieces) {
  if (pieces.rects.size() < 2) return;
  if (correction.recut.empty()) {
    correction.whole = cell.ink;
    correction.pieces = pieces;
  }
  correction.recut.append({{cell.key}, pieces.rects});
}

/// Whether the line runs along at least half of the ink, so that one which ends just inside a cell spares it.
bool runsAlong(Rect ink, PointF from, PointF to, bool upright) {
  const auto [first, last] = upright ? std::minmax({from.y, to.y}) : std::minmax({from.x, to.x});
  const float start = upright ? ink.y : ink.x, length = upright ? ink.h : ink.w;
  return 2 * (std::min(last, start + length) - std::max(first, start)) >= length;
}

CellPieces piecesByLine(const Bitmap& pixels, const MendedCell& cell, PointF from, PointF to, int reach) {
  const PointF along = to - from;
  const bool upright = std::abs(along.y) > std::abs(along.x);
  if (!runsAlong(cell.ink, from, to, upright)) return {};
  const float slope = upright ? along.x / along.y : along.y / along.x;
  constexpr float straight = 0.2F;
  if (std::abs(slope) > straight) return splitBySlantedLine(pixels, cell.rect, from, to);
  const PointF middle = toFloat(middleOf(cell.ink));
  const float at = upright ? from.x + (slope * (middle.y - from.y)) : from.y + (slope * (middle.x - from.x));
  return splitNear(pixels, cell.rect, upright, rounded({at, 0}).x, reach);
}

}  // namespace

Correction splitCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells, Point count) {
  Correction correction{Correction::Kind::Split};
  for (const MendedCell& cell : measureCells(sheet, pixels, cells)) {
    addSplit(correction, cell,
             count.y == 0 ? splitAlongBestAxis(pixels, cell.rect, count.x) : splitAtValleys(pixels, cell.rect, count));
  }
  return correction;
}

Correction cutAlongLine(const Sheet& sheet, const Bitmap& pixels, PointF from, PointF to, int reach) {
  Correction correction{Correction::Kind::Split};
  if (from == to) return correction;
  const Point a = floored(from), b = floored(to);
  const Rect swept = united(Rect{a.x, a.y, 1, 1}, Rect{b.x, b.y, 1, 1});
  for (const MendedCell& cell : cellsToMend(sheet, pixels)) {
    if (!isEmpty(intersection(cell.ink, swept)))
      addSplit(correction, cell, piecesByLine(pixels, cell, from, to, reach));
  }
  return correction;
}

Correction mergeCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells,
                      std::span<const Rect> more) {
  Correction correction{.kind = Correction::Kind::Merge, .pieces = {{more.begin(), more.end()}}};
  const std::vector<MendedCell> merged = measureCells(sheet, pixels, cells);
  if (merged.size() + more.size() < 2) return correction;
  Rect all;
  for (const Rect rect : more) all = united(all, rect);
  for (const MendedCell& cell : merged) {
    all = united(all, cell.rect);
    correction.recut.removed.push_back(cell.key);
    if (!isEmpty(cell.ink)) correction.pieces.rects.push_back(cell.ink);
  }
  const std::set<CellKey> named(cells.begin(), cells.end());
  for (const CellKey key : cellsTouching(sheet, all)) {
    const bool spared =
        key.row != CellKey::freeRow && std::ranges::all_of(cells, [](CellKey own) { return own.row < 0; });
    if (!spared && !named.contains(key) && liesWithin(cellRect(sheet, key).value_or(Rect{}), all))
      correction.recut.removed.push_back(key);
  }
  correction.recut.added = {all};
  correction.whole = inkBounds(pixels, all);
  return correction;
}

Correction setCellsAside(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells) {
  Correction correction{Correction::Kind::SetAside};
  const std::set<CellKey> leaving(cells.begin(), cells.end());
  for (const MendedCell& cell : measureCells(sheet, pixels, cells)) {
    checkpoint(sheet.freeCells.size());
    correction.recut.removed.push_back(cell.key);
    const auto keepsInk = [&](CellKey other) {
      if (leaving.contains(other)) return false;
      return other.row >= 0 ? cell.key.row == CellKey::freeRow : liesWithin(cell.ink, *cellRect(sheet, other));
    };
    if (isEmpty(cell.ink) || std::ranges::any_of(cellsTouching(sheet, cell.ink), keepsInk)) continue;
    correction.recut.setAside.push_back(cell.rect);
  }
  correction.pieces.rects = correction.recut.setAside;
  return correction;
}

Correction bringBack(std::span<const Rect> setAside) {
  const std::vector<Rect> rects(setAside.begin(), setAside.end());
  return {.kind = Correction::Kind::BringBack, .recut = {.added = rects}, .pieces = {rects}};
}

}  // namespace fb
