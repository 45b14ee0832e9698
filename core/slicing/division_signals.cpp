#include "division_signals.hpp"

#include <bit>
#include <functional>

namespace fb {
namespace {

void measureLayout(const Axis& axis, Division& division) {
  using enum Signal;
  Signals& signals = division.signals;
  const int offset = division.offset, spacing = division.spacing;
  const bool plain = offset == 0 && spacing == 0;
  const bool fits = (axis.length - (2 * offset) + spacing) % division.pitch() == 0;
  // The larger the pitch, the less likely it is to fit by chance.
  if (fits) signals[plain ? Divides : Framed] = std::log(static_cast<float>(division.pitch()));
  signals[SpareCanvas] = !fits && std::has_single_bit(static_cast<unsigned>(axis.length));
  signals[Margin] = std::log1p(static_cast<float>(offset));
  signals[Gap] = std::log1p(static_cast<float>(spacing));
  signals[OddLayout] = offset != spacing;
  signals[Round] = std::min(std::countr_zero(static_cast<unsigned>(division.cell)), 4) / 4.f;
}

/// The ink of one cell, seen along the axis.
struct CellInk {
  float index = 0;
  float weight = 0;
  float centre = 0;  ///< From the middle of the cell.
  float valley = 0;  ///< The deepest dip between two peaks, as a share of the highest.
  float split = 0;   ///< How evenly an empty line parts it.
};

CellInk inkOfCell(std::span<const float> weights) {
  CellInk ink;
  for (std::size_t at = 0; at < weights.size(); ++at) {
    ink.weight += weights[at];
    ink.centre += weights[at] * (at + 0.5f - (weights.size() / 2.f));
  }
  if (ink.weight == 0) return ink;
  ink.centre /= ink.weight;
  const auto peak = std::ranges::max_element(weights);
  const auto climb = [&](auto from, auto to) {
    float highest = 0, passed = 0;
    for (; from != to; ++from) {
      highest = std::max(highest, *from);
      passed += *from;
      ink.valley = std::max(ink.valley, (highest - *from) / *peak);
      if (*from == 0) ink.split = std::max(ink.split, 2 * std::min(passed, ink.weight - passed) / ink.weight);
    }
  };
  climb(weights.begin(), peak);
  climb(weights.rbegin(), std::reverse_iterator(peak));
  return ink;
}

}  // namespace

void measureCuts(const Axis& axis, AxisHint hint, Division& division) {
  using enum Signal;
  Signals& signals = division.signals;
  const int pitch = division.pitch();
  const int count = (axis.length - division.offset + division.spacing) / pitch;
  signals[Hinted] = division.cell == hint.cell || (count == hint.count && axis.length / count - pitch <= 0);
  signals[InnerRepeat] = axis.bestLikeness[division.whole ? pitch : pitch * 2 / 3];
  if (division.whole) {
    signals[Undivided] = 1;
    return;
  }
  measureLayout(axis, division);
  const int first = division.indexAt(axis.inkStart), last = division.indexAt(axis.inkEnd - 1);
  const auto cuts = static_cast<float>(last - first);
  float flow = 0, touching = 0;
  for (int index = first + 1; index <= last; ++index) {
    const int at = division.offset + (index * pitch);
    flow += axis.flow[at];
    touching += axis.joined[at] > 0;
  }
  signals[Flow] = std::sqrt(flow / cuts);
  signals[Touch] = touching / cuts;
  if (touching == 0) signals[CleanCuts] = std::log1p(-cuts * std::log(axis.cleanShare));
  signals[Count] = std::log(cuts + 1);
  signals[Likeness] = axis.likeness[pitch];
  const float here = axis.difference[pitch];
  const float beside = std::min(axis.difference[pitch - 1], axis.difference[pitch + 1]);
  const float peak = (beside - here) / (beside + here + 0.01f);
  signals[Peak] = std::copysign(std::sqrt(std::abs(peak)), peak);
}

void measureCells(const Axis& axis, Division& division) {
  using enum Signal;
  const int last = division.indexAt(axis.inkEnd - 1);
  std::vector<CellInk> cells;
  int holes = 0;
  for (int index = 0; index <= last; ++index) {
    const int start = division.offset + (index * division.pitch());
    holes += axis.inkIn(start, start + division.cell) == 0;
    CellInk ink = inkOfCell(std::span(axis.weight).subspan(start, division.cell));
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
  signals[Split] = mean(&CellInk::split);
  if (division.whole) return;
  signals[Holes] = holes / (last + 1.f);
  signals[OffCentre] = mean([](CellInk cell) { return std::abs(cell.centre); }) / division.cell;
  const float weight = mean(&CellInk::weight);
  signals[Uneven] = mean([&](CellInk cell) { return std::abs(cell.weight - weight); }) / weight;
  // With a pitch that is a little off, the drawings creep through their cells.
  const float middle = mean(&CellInk::index);
  const float slope = mean([&](CellInk cell) { return (cell.index - middle) * cell.centre; }) /
                      (mean([&](CellInk cell) { return (cell.index - middle) * (cell.index - middle); }) + 0.01f);
  signals[Drift] = std::log1p(std::abs(slope) * last);
}

}  // namespace fb
