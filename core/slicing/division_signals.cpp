#include "slicing/division_signals.hpp"

#include <bit>
#include <functional>

namespace fb {
namespace {

void measureLayout(const Axis& axis, Division& division) {
  using enum Signal;
  Signals& signals = division.signals;
  const int offset = division.offset, spacing = division.spacing;
  division.fits = (axis.length - (2 * offset) + spacing) % division.pitch() == 0;
  // The larger the pitch, the less likely it is to fit by chance.
  const float surprise = std::log(static_cast<float>(division.pitch()));
  if (division.fits && offset == 0 && spacing == 0) signals[Divides] = surprise;
  if (!division.fits && std::has_single_bit(static_cast<unsigned>(axis.length))) signals[SpareCanvas] = surprise;
  signals[Gap] = std::log1p(static_cast<float>(spacing));
  signals[OddLayout] = offset != spacing;
  signals[Round] = std::min(std::countr_zero(static_cast<unsigned>(division.cell)), 4) / 4.f;
}

/// How much better the sheet matches itself some cells on than it would with a pitch one more or less; -1 to 1.
float peakAt(const Axis& axis, int pitch, int cells) {
  const auto differenceWith = [&](int other) { return axis.difference[std::min(other * cells, axis.measured)]; };
  const float here = differenceWith(pitch), beside = std::min(differenceWith(pitch - 1), differenceWith(pitch + 1));
  const float peak = (beside - here) / (beside + here + 0.01f);
  return std::copysign(std::sqrt(std::abs(peak)), peak);
}

/// The ink of one cell, seen along the axis.
struct CellInk {
  float index = 0;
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
    const int at = division.offset + (index * pitch);
    flow += axis.flow[at];
    clean &= axis.joined[at] == 0;
    worstRank = std::max(worstRank, axis.flowRank[at]);
  }
  signals[Flow] = std::sqrt(flow / cuts);
  // Clean cuts count for more when they are unlikely by chance.
  signals[clean ? CleanCuts : Seams] = std::log1p(-cuts * std::log(clean ? axis.cleanShare : worstRank));
  signals[Likeness] = axis.likeness[pitch] * std::log(cuts + 1);
  const int steps = std::min(last - first, 3);
  for (int step = 1; step <= steps; ++step) signals[Peak] += peakAt(axis, pitch, step) / steps;
}

void measureCells(const Axis& axis, Division& division) {
  using enum Signal;
  const int last = division.indexAt(axis.inkEnd - 1);
  std::vector<CellInk> cells;

  bool reachesStart = false, reachesEnd = false;
  for (int index = 0; index <= last; ++index) {
    const int start = division.offset + (index * division.pitch());

    reachesStart |= axis.inkIn(start, start + 1) > 0;
    reachesEnd |= axis.inkIn(start + division.cell - 1, start + division.cell) > 0;
    const int length = std::min(division.cell, axis.measured - start);
    CellInk ink = inkOfCell(std::span(axis.weight).subspan(start, length), std::span(axis.flow).subspan(start, length));
    ink.index = index;
    if (ink.weight > 0) cells.push_back(ink);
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
  signals[Snug] = reachesStart && reachesEnd && signals[Flow] < 0.5f;
}

}  // namespace fb
