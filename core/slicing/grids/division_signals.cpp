#include "slicing/grids/division_signals.hpp"

#include <bit>
#include <functional>

namespace fb {
namespace {

void measureLayout(const Axis& axis, Division& division) {
  using enum Signal;
  Signals& signals = division.signals;
  if (division.isFractional()) {
    signals[Fractional] = 1;
    division.fits = true;
    return;
  }
  const int offset = division.offset, spacing = division.spacing;
  division.fits = (axis.length - (2 * offset) + spacing) % division.pitch() == 0;
  // The larger the pitch, the less likely it is to fit by chance.
  const float surprise = std::log(static_cast<float>(division.pitch()));
  signals[Plain] = division.fits && offset == 0 && spacing == 0;
  signals[Divides] = signals[Plain] * surprise;
  const int lastEnd = division.startOf(division.indexAt(axis.inkEnd - 1)) + division.cell;
  signals[Filled] = division.indexAt(axis.inkStart) == 0 && lastEnd + offset == axis.length;
  if (!division.fits && std::has_single_bit(static_cast<unsigned>(axis.length))) signals[SpareCanvas] = surprise;
  signals[Gap] = std::log1p(static_cast<float>(spacing));
  signals[OddLayout] = offset != spacing;
  signals[Round] = std::min(std::countr_zero(static_cast<unsigned>(division.cell)), 4) / 4.f;
}

/// How much better the sheet matches itself `distance` on than it would `error` pixels more or less; -1 to 1.
float peakAt(const Axis& axis, int distance, int error) {
  const auto differenceAt = [&](int shift) { return axis.difference[std::min(shift, axis.measured)]; };
  const float here = differenceAt(distance);
  const float beside = std::min(differenceAt(distance - error), differenceAt(distance + error));
  const float peak = (beside - here) / (beside + here + 0.01f);
  return std::copysign(std::sqrt(std::abs(peak)), peak);
}

/// Measures how like itself the sheet is one or more cells on.
void measureRepeats(const Axis& axis, Division& division, int cuts) {
  using enum Signal;
  Signals& signals = division.signals;
  const auto distanceOf = [&](int cells) { return division.startOf(cells) - division.offset; };
  const float evidence = std::log(cuts + 1.f);
  signals[Likeness] = axis.likeness[distanceOf(1)] * evidence;
  signals[Sameness] = 1 - axis.difference[distanceOf(1)];
  const int nearSteps = std::min(cuts, 3), allSteps = std::min(cuts, 12);
  for (int step = 1; step <= nearSteps; ++step) signals[Peak] += peakAt(axis, distanceOf(step), step) / nearSteps;
  // Only the true pitch is still right to the pixel many cells on.
  for (int step = 1; step <= allSteps; ++step)
    signals[ExactPitch] += peakAt(axis, distanceOf(step), 1) * evidence / allSteps;
  // A few tiny cells may be frames, but many are the grain of a larger drawing.
  signals[Tiny] = std::max(0.f, std::log(16.f * axis.pixelSize / division.pitch()));
  signals[TinyAndMany] = signals[Tiny] * evidence;
}

/// The ink of one cell, seen along the axis.
struct CellInk {
  float index = 0;
  int start = 0, end = 0;  ///< From the start of the cell.
  float weight = 0;
  float centre = 0;  ///< From the middle of the cell.
  float valley = 0;  ///< The deepest dip between two peaks, as a share of the highest.
  float solid = 0;   ///< Its thinnest line as a share of its thickest: 1 for a tile, 0 for a figure with room round it.
  float parted = 0;  ///< The shorter side of an empty line through it, as a share of its whole extent.
  float seam = 0;    ///< The sharpest change of colour along a line through it.
};

float partingOf(std::span<const float> weights) {
  const auto inked = [](float weight) { return weight > 0; };
  const auto first = std::ranges::find_if(weights, inked);
  const auto end = std::find_if(weights.rbegin(), weights.rend(), inked).base();
  std::ptrdiff_t shorter = 0;
  for (auto at = std::find(first, end, 0.f); at != end;) {
    const auto next = std::find_if(at, end, inked);
    shorter = std::max(shorter, std::min(at - first, end - next));
    at = std::find(next, end, 0.f);
  }
  return static_cast<float>(shorter) / (end - first);
}

float seamIn(std::span<const float> flow) {
  float deepest = 0;
  // A seam near the edge is an outline.
  const std::size_t rim = std::max<std::size_t>(2, flow.size() / 16);
  for (std::size_t at = rim; at + rim < flow.size(); ++at) {
    deepest = std::max(deepest, std::min(flow[at - 1], flow[at + 1]) - flow[at]);
  }
  return deepest / (std::ranges::max(flow) + 0.01f);
}

CellInk inkOfCell(std::span<const float> weights, std::span<const float> flow) {
  CellInk ink;
  for (std::size_t at = 0; at < weights.size(); ++at) {
    ink.weight += weights[at];
    ink.centre += weights[at] * (at + 0.5f - (weights.size() / 2.f));
  }
  if (ink.weight == 0) return ink;
  ink.centre /= ink.weight;
  ink.parted = partingOf(weights);
  ink.seam = seamIn(flow);
  ink.solid = std::ranges::min(weights) / std::ranges::max(weights);
  const auto peak = std::ranges::max_element(weights);
  const auto climb = [&](auto from, const auto& to) {
    for (float highest = 0; from != to; ++from) {
      highest = std::max(highest, *from);
      ink.valley = std::max(ink.valley, (highest - *from) / *peak);
    }
  };
  climb(weights.begin(), peak);
  climb(weights.rbegin(), std::reverse_iterator(peak));
  return ink;
}

/// How far the drawings move from one cell to the next, by whichever of their two ends and their middle moves least.
float jumpsBetween(const std::vector<CellInk>& cells) {
  float sum = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const int start = cells[i].start - cells[i - 1].start, end = cells[i].end - cells[i - 1].end;
    sum += std::log1p(static_cast<float>(std::min({std::abs(start), std::abs(end), std::abs(start + end)})));
  }
  return sum / std::max<float>(1, cells.size() - 1);
}

}  // namespace

void measureCuts(const Axis& axis, Division& division) {
  using enum Signal;
  Signals& signals = division.signals;
  const int pitch = division.pitch();
  signals[InnerRepeat] = axis.bestLikeness[division.whole ? std::min(pitch, axis.measured) : pitch * 2 / 3];
  if (division.whole) {
    signals[Undivided] = 1;
    return;
  }
  measureLayout(axis, division);
  const int first = division.indexAt(axis.inkStart), last = division.indexAt(axis.inkEnd - 1);
  const auto cuts = static_cast<float>(last - first);
  float flow = 0, worstRank = 0;
  bool clean = true;
  for (int index = first + 1; index <= last; ++index) {
    const int at = division.startOf(index);
    flow += axis.flow[at];
    clean &= axis.joined[at] == 0;
    worstRank = std::max(worstRank, axis.flowRank[at]);
  }
  signals[Flow] = std::sqrt(flow / cuts);
  // Clean cuts count for more when they are unlikely by chance.
  signals[clean ? CleanCuts : Seams] = std::log1p(-cuts * std::log(clean ? axis.cleanShare : worstRank));
  signals[CutsInk] = !clean;
  measureRepeats(axis, division, last - first);
}

void measureCells(const Axis& axis, Division& division) {
  using enum Signal;
  const int last = division.indexAt(axis.inkEnd - 1);
  std::vector<CellInk> cells;

  bool reachesStart = false, reachesEnd = false;
  for (int index = 0; index <= last; ++index) {
    const int start = division.startOf(index);

    reachesStart |= axis.inkIn(start, start + 1) > 0;
    reachesEnd |= axis.inkIn(start + division.cell - 1, start + division.cell) > 0;
    const int length = std::min(division.cell, axis.measured - start);
    CellInk ink = inkOfCell(std::span(axis.weight).subspan(start, length), std::span(axis.flow).subspan(start, length));
    if (ink.weight == 0) continue;
    ink.index = index;
    while (axis.inkIn(start, start + ink.start + 1) == 0) ++ink.start;
    for (ink.end = length; axis.inkIn(start + ink.end - 1, start + length) == 0;) --ink.end;
    cells.push_back(ink);
  }
  if (cells.empty()) return;
  const auto mean = [&](auto of) {
    float sum = 0;
    for (const CellInk& cell : cells) sum += std::invoke(of, cell);
    return sum / cells.size();
  };
  Signals& signals = division.signals;
  signals[Valley] = mean(&CellInk::valley);
  signals[Parted] = mean(&CellInk::parted);
  signals[InnerSeam] = mean(&CellInk::seam);
  signals[SolidSeam] = mean([](CellInk cell) { return cell.seam * cell.solid; });
  signals[SolidSeams] = signals[Seams] * mean(&CellInk::solid);

  if (division.whole) return;
  const float weight = mean(&CellInk::weight);
  signals[Uneven] = mean([&](CellInk cell) { return std::abs(cell.weight - weight); }) / weight;
  // With a pitch that is a little off, the drawings creep through their cells.
  const float middle = mean(&CellInk::index);
  const float slope = mean([&](CellInk cell) { return (cell.index - middle) * cell.centre; }) /
                      (mean([&](CellInk cell) { return (cell.index - middle) * (cell.index - middle); }) + 0.01f);
  const float centre = mean(&CellInk::centre);
  const float wobble =
      mean([&](CellInk cell) { return std::abs(cell.centre - centre - (slope * (cell.index - middle))); });
  signals[Drift] = std::log1p(std::abs(slope) * last / (1 + wobble + (division.cell / 32.f)));
  signals[Jumps] = jumpsBetween(cells);
  signals[Snug] = reachesStart && reachesEnd && signals[Flow] < 0.5f;
}

}  // namespace fb
