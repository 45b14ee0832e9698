#include "slicing/grids/divisions.hpp"

#include "base/cancellation.hpp"
#include "slicing/grids/division_signals.hpp"

namespace fb {
namespace {

constexpr int smallestPitch = 4;
constexpr int smallestFractionalPitch = 8;
constexpr int mostFractionalCells = 256;
constexpr int widestEvenMargin = 16;
constexpr std::size_t layoutsPerPitch = 5;
constexpr std::size_t shortlisted = 200;
constexpr std::size_t finalists = 40;

/// Whether the ink is in more than one cell, and none is in a gap or past the last whole cell.
bool isValidDivision(const Axis& axis, const Division& division) {
  if (division.cell < std::max({smallestPitch, 3 * axis.pixelSize, division.spacing})) return false;
  const int last = division.indexAt(axis.inkEnd - 1);
  if (last == division.indexAt(axis.inkStart)) return false;
  if (division.offset + (last * division.pitch()) + division.cell > axis.length) return false;
  for (int index = 0; index <= last && division.spacing > 0; ++index) {
    const int gap = division.offset + (index * division.pitch()) + division.cell;
    if (axis.inkIn(gap, gap + division.spacing) > 0) return false;
  }
  return true;
}

/// Tries these layouts: no offset, equal margins, the first offset that cuts the least ink, and common narrow gaps.
std::vector<Division> layoutsOf(const Axis& axis, int pitch, int hintedCell) {
  std::vector<Division> layouts;
  const auto offer = [&](int offset, int spacing) {
    const Division division{pitch - spacing, offset, spacing};
    const auto same = [&](const Division& other) { return other.offset == offset && other.spacing == spacing; };
    if (!isValidDivision(axis, division)) return false;
    if (std::ranges::none_of(layouts, same)) layouts.push_back(division);
    return true;
  };
  int leastParted = std::numeric_limits<int>::max();
  std::pair<int, int> cleanest;
  for (int offset = 0; offset <= std::min(axis.inkStart, pitch - 1); ++offset) {
    if (offset <= widestEvenMargin) {
      const int spacing = ((((2 * offset) - axis.length) % pitch) + pitch) % pitch;
      if (spacing <= widestEvenMargin) offer(offset, spacing);
    } else if (leastParted == 0) {
      break;
    }
    int parted = 0, end = offset + pitch;
    for (; end < axis.inkEnd; end += pitch) parted += axis.joined[end];
    // The last cell needs no gap after it.
    const int spacing = std::max(0, end - axis.length);
    if (parted >= leastParted || !isValidDivision(axis, {pitch - spacing, offset, spacing})) continue;
    leastParted = parted;
    cleanest = {offset, spacing};
    if (offset == 0) offer(offset, spacing);
  }
  offer(cleanest.first, cleanest.second);
  for (const int spacing : {1, 2}) {
    offer(0, spacing);
    if (spacing <= axis.inkStart) offer(spacing, spacing);
  }
  if (hintedCell > 0 && pitch > hintedCell && pitch - hintedCell <= 4) {
    offer(0, pitch - hintedCell);
    if (pitch - hintedCell <= axis.inkStart) offer(pitch - hintedCell, pitch - hintedCell);
  }
  return layouts;
}

/// The numbers of cells that do not divide the axis, and that no whole pitch follows to within a pixel.
std::vector<Division> fractionalDivisions(const Axis& axis) {
  std::vector<Division> divisions;
  if (axis.measured < axis.length) return divisions;
  for (int count = 2; count <= std::min(mostFractionalCells, axis.length / smallestFractionalPitch); ++count) {
    const Division division{.cell = axis.length / count, .count = count, .length = axis.length};
    // Spare canvas would leave the count open.
    const bool spansAxis = division.indexAt(axis.inkStart) == 0 && division.indexAt(axis.inkEnd - 1) == count - 1;
    // One pixel too many is no reason, unless ink lies in it.
    const int spare = axis.length % count;
    if (spansAxis && (spare > 1 || (spare == 1 && axis.inkEnd == axis.length))) divisions.push_back(division);
  }
  return divisions;
}

}  // namespace

std::vector<Division> likelyDivisions(const Axis& axis, AxisHint hint, const Signals& weights) {
  const auto keepBest = [&](std::vector<Division>& divisions, std::size_t most) {
    for (Division& division : divisions) {
      // Include the bonuses that come after pairing the axes, or a division that earns them could be dropped here.
      division.score = division.signals.score(weights) + (division.fits ? weights[Signal::Fits] : 0) +
                       (hint.describes(division, axis.length) ? 2 * hintBonus : 0);
    }
    std::ranges::stable_sort(divisions, std::greater{}, &Division::score);
    divisions.resize(std::min(most, divisions.size()));
  };
  std::vector<Division> divisions = fractionalDivisions(axis);
  for (Division& division : divisions) measureCuts(axis, division);
  const int longestPitch = std::min({axis.inkEnd - 1, (axis.length + widestEvenMargin) / 2, axis.longestPitch});
  for (int pitch = smallestPitch; pitch <= longestPitch; ++pitch) {
    checkpoint(axis.measured);
    std::vector<Division> layouts = layoutsOf(axis, pitch, hint.cell);
    for (Division& layout : layouts) measureCuts(axis, layout);
    keepBest(layouts, layoutsPerPitch);
    divisions.insert(divisions.end(), layouts.begin(), layouts.end());
  }
  keepBest(divisions, shortlisted);
  for (Division& division : divisions) {
    checkpoint(axis.measured);
    measureCells(axis, division);
  }
  keepBest(divisions, finalists);

  const bool hintHoldsInk = hint.cell >= axis.inkEnd && axis.measured == axis.length;
  Division whole{.cell = hintHoldsInk ? hint.cell : axis.length, .whole = true, .fits = true};
  measureCuts(axis, whole);
  measureCells(axis, whole);
  divisions.push_back(whole);
  return divisions;
}

}  // namespace fb
