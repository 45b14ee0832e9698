#include "editor/geometry/graph_geometry.hpp"

#include <ranges>

#include "editor/geometry/arrow_routes.hpp"
#include "edits/graph_layout.hpp"

namespace fb {
namespace {

constexpr PointF anyStateSize{76, 28};

RectF scaledBox(Point at, PointF size, PointF scale) {
  return {std::round(at.x * scale.x), std::round(at.y * scale.y), std::round(size.x * scale.x),
          std::round(size.y * scale.y)};
}

/// Tries the place that the route has left for the label, and then places ever farther from it.
RectF freeLabelPlace(RectF wanted, float unit, const TakenRoom& taken) {
  for (const float rows : {0.0F, -0.5F, 0.5F, -1.0F, 1.0F, -1.5F, 1.5F, -2.0F, 2.0F, -3.0F, 3.0F}) {
    for (const float widths : {0.0F, -0.25F, 0.25F, -0.5F, 0.5F}) {
      const RectF place{std::round(wanted.x + (widths * wanted.w)),
                        std::round(wanted.y + (rows * (wanted.h + (2 * unit)))), wanted.w, wanted.h};
      if (taken.isFree({place.x - unit, place.y, place.w + (2 * unit), place.h})) return place;
    }
  }
  return {};
}

/// Those that fit where they belong go first, so that none is pushed away by one that had to move anyway.
void placeLabels(std::vector<Arrow>& arrows, float unit, TakenRoom taken) {
  std::vector<Arrow*> crowded;
  for (Arrow& arrow : arrows) {
    if (taken.isFree(arrow.label))
      taken.take(arrow.label);
    else
      crowded.push_back(&arrow);
  }
  for (Arrow* arrow : crowded) {
    arrow->label = freeLabelPlace(arrow->label, unit, taken);
    if (!isEmpty(arrow->label)) taken.take(arrow->label);
  }
}

}  // namespace

bool Arrow::passesNear(PointF point, float reach) const {
  const auto dot = [](PointF a, PointF b) { return (a.x * b.x) + (a.y * b.y); };
  for (std::size_t i = 1; i < path.size(); ++i) {
    const PointF span = path[i] - path[i - 1], toPoint = point - path[i - 1];
    const PointF off = toPoint - span * std::clamp(dot(toPoint, span) / std::max(dot(span, span), 1e-6F), 0.0F, 1.0F);
    if (dot(off, off) <= reach * reach) return true;
  }
  return false;
}

std::optional<StateId> GraphShapes::stateAt(const Machine& machine, PointF point, float reach) const {
  const auto hits = [&](StateId state) {
    const auto found = boxes.find(state);
    const RectF box = found == boxes.end() ? RectF{} : found->second;
    return contains(RectF{box.x, box.y, box.w + reach, box.h}, point);
  };
  for (const State& state : std::views::reverse(machine.states)) {
    if (hits(state.id)) return state.id;
  }
  return hits(StateId::None) ? std::optional(StateId::None) : std::nullopt;
}

std::size_t GraphShapes::hiddenLabels() const {
  return std::ranges::count_if(arrows, [](const Arrow& arrow) { return isEmpty(arrow.label); });
}

GraphShapes shapeGraph(const Machine& machine, const GraphMeasures& measures) {
  GraphShapes shapes;
  // The "any state" box is so low that it would lose its words if it were squeezed as the others are.
  RectF any = scaledBox(machine.anyStateAt, anyStateSize, measures.scale);
  any.h = std::max(any.h, std::min(measures.labelHeight, std::round(stateBoxSize.h * measures.scale.y)));
  shapes.boxes[StateId::None] = any;
  for (const State& state : machine.states)
    shapes.boxes[state.id] = scaledBox(state.at, toFloat(stateBoxSize), measures.scale);
  TakenRoom taken;
  for (const auto& [state, box] : shapes.boxes) {
    taken.take(box);
    shapes.bounds = united(shapes.bounds, box);
  }
  shapes.arrows = routeArrows(machine, shapes.boxes, taken, measures);
  placeLabels(shapes.arrows, measures.unit, std::move(taken));
  for (const Arrow& arrow : shapes.arrows) {
    shapes.bounds = united(shapes.bounds, arrow.label);
    for (const PointF point : arrow.path) shapes.bounds = united(shapes.bounds, RectF{point.x, point.y, 1, 1});
  }
  return shapes;
}

Point freePlace(const Machine& machine) {
  const auto lowest = std::ranges::max_element(machine.states, {}, [](const State& state) { return state.at.y; });
  if (lowest == machine.states.end())
    return {machine.anyStateAt.x + firstStateOffset.x, machine.anyStateAt.y + firstStateOffset.y};
  return {lowest->at.x, lowest->at.y + stateBoxSize.h + 10};
}

}  // namespace fb
