#include "editor/geometry/common_pivot.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace fb {
namespace {

PivotPlace commonPivotFrom(PointF from, std::span<const PivotInCell> pivots) {
  constexpr float roundingError = 0.001F;
  const auto offsetOf = [&](const PivotInCell& each) {
    return each.pivot - PivotPlace{from, 0.0F, 0.0F}.in(each.cell);
  };
  const PointF first = offsetOf(pivots.front());
  PivotPlace common{from, first.x, first.y};
  for (const PivotInCell& each : pivots) {
    const PointF apart = offsetOf(each) - first;
    if (std::abs(apart.x) > roundingError) common.x.reset();
    if (std::abs(apart.y) > roundingError) common.y.reset();
  }
  return common;
}

}  // namespace

PivotPlace commonPivot(std::span<const PivotInCell> pivots) {
  if (pivots.empty()) return {};
  if (std::ranges::adjacent_find(pivots, std::not_equal_to(), &PivotInCell::cell) == pivots.end())
    return commonPivotFrom({}, pivots);
  for (const auto& [name, from] : namedPivotPlaces) {
    if (const PivotPlace common = commonPivotFrom(from, pivots); common.x && common.y) return common;
  }
  return commonPivotFrom(bottomCentre, pivots);
}

}  // namespace fb
