#include "slicing/grids/candidates.hpp"

#include "base/cancellation.hpp"
#include "slicing/grids/divisions.hpp"
#include "slicing/grids/stray_pixels.hpp"

namespace fb {
namespace {

constexpr int mostFractionalCandidates = 2;

/// A strip has the same margin across it as along it, where its ink leaves room.
Division withMarginOf(const Division& other, Division own, const Axis& axis) {
  const bool room = other.offset <= std::min(axis.inkStart, axis.length - axis.inkEnd) && axis.measured == axis.length;
  if (own.whole && own.cell == axis.length && room) {
    own.offset = other.offset;
    own.spacing = other.spacing;
    own.cell -= 2 * other.offset;
  }
  return own;
}

Candidate pairUp(const Axis& columns, const Division& across, const Axis& rows, const Division& down) {
  using enum Signal;
  Signals signals = across.signals + down.signals;
  signals[Still] = across.whole && down.whole;
  signals[Square] = across.cell == down.cell && across.spacing == down.spacing && signals[Still] == 0;
  signals[Mismatch] = across.offset != down.offset || across.spacing != down.spacing;
  signals[Fits] = across.fits && down.fits && signals[Mismatch] == 0;
  // An undivided axis may end in spare canvas, so its cell is only known to reach the end of the ink.
  const int width = across.whole ? std::clamp(down.cell, columns.inkEnd - across.offset, across.cell) : across.cell;
  const int height = down.whole ? std::clamp(width, rows.inkEnd - down.offset, down.cell) : down.cell;
  signals[Oblong] = std::abs(std::log(static_cast<float>(width) / height));
  const Grid grid{{across.cell, down.cell}, {across.offset, down.offset}, {across.spacing, down.spacing}};
  return {{grid}, signals, 0, across, down};
}

bool holdsAllInk(const Division& division, const InkProfile& profile) {
  const int length = static_cast<int>(profile.before.size()) - 1;
  int held = 0;
  for (int index = 0; division.startOf(index) + division.cell <= length; ++index) {
    const int start = division.startOf(index);
    checkpoint(1);
    held += profile.before[start + division.cell] - profile.before[start];
  }
  return held == profile.before.back();
}

/// Those found at the start of a long axis must also suit the rest of it.
std::vector<Division> divisionsOf(const Axis& axis, const InkProfile& profile, AxisHint hint, const Signals& weights) {
  std::vector<Division> divisions = likelyDivisions(axis, hint, weights);
  if (axis.measured < axis.length) {
    std::erase_if(divisions, [&](const Division& division) { return !holdsAllInk(division, profile); });
  }
  return divisions;
}

std::vector<Candidate> gridCandidates(const Bitmap& sheet, const Ink& ink, NameHint hint, const Signals& weights) {
  if (!canMeasureAxes(sheet, ink)) return {{{Grid{sheet.size()}}}};
  const Axis columns = measureAxis(sheet, ink, Along::Across);
  const Axis rows = measureAxis(sheet, ink, Along::Down);
  const AxisHint columnHint{hint.cell.w, hint.count.w}, rowHint{hint.cell.h, hint.count.h};
  const std::vector<Division> rowDivisions = divisionsOf(rows, ink.rows, rowHint, weights);
  std::vector<Candidate> candidates;
  for (const Division& columnDivision : divisionsOf(columns, ink.columns, columnHint, weights)) {
    for (const Division& rowDivision : rowDivisions) {
      const Division across = withMarginOf(rowDivision, columnDivision, columns);
      const Division down = withMarginOf(columnDivision, rowDivision, rows);
      Candidate candidate = pairUp(columns, across, rows, down);
      if (columnHint.describes(across, columns.length) && rowHint.describes(down, rows.length)) {
        candidate.score = candidate.signals[Signal::Flow] == 0 ? 2 * hintBonus : hintBonus;
      }
      candidates.push_back(std::move(candidate));
    }
  }
  return candidates;
}

/// Where the cells of a division start, and their one length. That is rounded up only if ink would otherwise be lost.
std::pair<std::vector<int>, int> cellsAlong(const Division& division, const InkProfile& profile) {
  const int length = static_cast<int>(profile.before.size()) - 1;
  std::vector<int> starts;
  while (division.startOf(std::ssize(starts)) + division.cell <= length) {
    starts.push_back(division.startOf(std::ssize(starts)));
  }
  if (!division.isFractional() || holdsAllInk(division, profile)) return {starts, division.cell};
  starts.back() = length - division.cell - 1;
  return {starts, division.cell + 1};
}

std::vector<Rect> fractionalCellsOf(const Candidate& grid, const Bitmap& sheet, const Ink& ink) {
  const auto [lefts, width] = cellsAlong(grid.across, ink.columns);
  const auto [tops, height] = cellsAlong(grid.down, ink.rows);
  std::vector<Rect> cells;
  for (const int top : tops) {
    for (const int left : lefts) {
      if (hasInk(sheet, {left, top, width, height})) cells.push_back({left, top, width, height});
    }
  }
  return cells;
}

/// No `Grid` has a fractional pitch, so the best few such candidates become free cells, and the rest are dropped.
void freeFractionalCells(std::vector<Candidate>& ranked, const Bitmap& sheet, const Ink& ink) {
  const auto isFractional = [](const Candidate& candidate) { return candidate.signals[Signal::Fractional] > 0; };
  int wanted = mostFractionalCandidates;
  for (Candidate& candidate : ranked) {
    if (!isFractional(candidate) || wanted == 0 || !validate(*candidate.slicing.grid, sheet.size())) continue;
    candidate.slicing = {.islands = fractionalCellsOf(candidate, sheet, ink)};
    --wanted;
  }
  std::erase_if(ranked, [&](const Candidate& candidate) { return isFractional(candidate) && candidate.slicing.grid; });
}

void setAsideStrays(Slicing& slicing, const std::vector<Rect>& strays, Size image) {
  const auto isInCell = [&](Point pixel) {
    if (slicing.grid) return slicing.grid->cellAt(image, pixel).has_value();
    return std::ranges::any_of(slicing.islands, [&](Rect cell) { return contains(cell, pixel); });
  };
  std::ranges::copy_if(strays, std::back_inserter(slicing.setAside),
                       [&](Rect stray) { return !isInCell({stray.x, stray.y}); });
}

}  // namespace

std::vector<Candidate> rankCandidates(const Bitmap& sheet, const Ink& ink, NameHint hint, const Signals& weights) {
  const std::vector<Rect> strays = strayPixels(ink);
  std::vector<Candidate> candidates = strays.empty() ? gridCandidates(sheet, ink, hint, weights)
                                                     : gridCandidates(sheet, withoutStrays(ink, strays), hint, weights);
  for (Candidate& candidate : candidates) candidate.score += candidate.signals.score(weights);
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
  freeFractionalCells(candidates, sheet, ink);
  for (Candidate& candidate : candidates) setAsideStrays(candidate.slicing, strays, sheet.size());
  return candidates;
}

}  // namespace fb
