#include "edits/mending/corrections.hpp"

#include <set>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "edits/cell_edits.hpp"
#include "image/ink.hpp"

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

Correction mergeMeasuredCells(const Sheet& sheet, const Bitmap& pixels, const std::vector<MendedCell>& cells,
                              const std::vector<Rect>& setAside) {
  Correction correction{.kind = Correction::Kind::Merge, .pieces = {setAside}};
  if (cells.size() + setAside.size() < 2) return correction;
  Rect all;
  for (const Rect rect : setAside) all = united(all, rect);
  std::set<CellKey> merged;
  for (const MendedCell& cell : cells) {
    all = united(all, cell.rect);
    merged.insert(cell.key);
    if (!isEmpty(cell.ink)) correction.pieces.rects.push_back(cell.ink);
  }
  // Free cells that lie over a grid leave it as it is.
  const bool takesGrid = std::ranges::any_of(merged, [](CellKey key) { return key.row >= 0; });
  for (const CellKey key : cellsTouching(sheet, all)) {
    if ((takesGrid || key.row < 0) && encloses(all, cellRect(sheet, key).value_or(Rect{}))) merged.insert(key);
  }
  correction.recut = {{merged.begin(), merged.end()}, {all}};
  correction.whole = inkBounds(pixels, all);
  return correction;
}

/// Returns the parts of a cell that `area` touches, as one, and the others.
std::pair<InkPart, InkPart> partsByTouch(const Bitmap& pixels, Rect cell, Rect area) {
  InkPart touched, rest;
  for (const InkPart& part : measureInkParts(pixels.cropped(cell)).parts) {
    const Rect box = shifted(part.box, {cell.x, cell.y});
    InkPart& side = overlap(box, area) ? touched : rest;
    side = {united(side.box, box), side.pixels + part.pixels};
  }
  return {touched, rest};
}

}  // namespace

Correction splitCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells, Point count) {
  Correction correction{Correction::Kind::Split};
  for (const MendedCell& cell : measureCells(sheet, pixels, cells)) {
    addSplit(correction, cell,
             count.y == 0 ? splitIntoCount(pixels, cell.rect, count.x) : splitAtValleys(pixels, cell.rect, count));
  }
  return correction;
}

Correction cutAlongLine(const Sheet& sheet, const Bitmap& pixels, PointF from, PointF to, int reach) {
  Correction correction{Correction::Kind::Split};
  if (from == to) return correction;
  const Point a = floored(from), b = floored(to);
  const Rect swept = united(Rect{a.x, a.y, 1, 1}, Rect{b.x, b.y, 1, 1});
  for (const MendedCell& cell : cellsToMend(sheet, pixels)) {
    if (overlap(cell.ink, swept)) addSplit(correction, cell, piecesByLine(pixels, cell, from, to, reach));
  }
  return correction;
}

Correction mergeCells(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> cells) {
  return mergeMeasuredCells(sheet, pixels, measureCells(sheet, pixels, cells), {});
}

Correction mergeWithin(const Sheet& sheet, const Bitmap& pixels, Rect area) {
  std::vector<MendedCell> cells = cellsToMend(sheet, pixels);
  std::erase_if(cells, [&](const MendedCell& cell) { return !overlap(cell.rect, area); });
  const bool isBox = std::ranges::any_of(cells, [&](const MendedCell& cell) { return encloses(area, cell.ink); });
  std::vector<Rect> rests;
  for (MendedCell& cell : cells) {
    if (!isBox || encloses(area, cell.ink)) continue;
    const auto [touched, rest] = partsByTouch(pixels, cell.ink, area);
    if (rest.pixels < touched.pixels || isEmpty(rest.box)) continue;
    if (!isEmpty(touched.box)) rests.push_back(rest.box);
    cell.rect = cell.ink = touched.box;
  }
  std::erase_if(cells, [](const MendedCell& cell) { return isEmpty(cell.rect); });
  std::vector<Rect> aside = sheet.setAside;
  std::erase_if(aside, [&](Rect rect) { return !encloses(area, rect); });
  Correction correction = mergeMeasuredCells(sheet, pixels, cells, aside);
  if (correction.recut.empty()) return correction;
  std::erase_if(rests, [&](Rect rest) { return encloses(correction.recut.added.front(), rest); });
  correction.recut.append({.added = rests});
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
      return other.row >= 0 ? cell.key.row == CellKey::freeRow : encloses(*cellRect(sheet, other), cell.ink);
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
