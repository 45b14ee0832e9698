#include "editor/geometry/graph_geometry.hpp"

#include <map>
#include <ranges>

#include "edits/graph_layout.hpp"

namespace fb {
namespace {

constexpr float anyStateWidth = 74;
constexpr float minGap = 50;  ///< Boxes closer than this get an arrow that bends round.

/// A state, and whether its right edge is meant. Labels at the same edge are spread out.
using Edge = std::pair<StateId, bool>;

enum class Route : std::uint8_t { Rightward, Leftward, Round };

Route routeBetween(RectF from, RectF to) {
  if (to.x >= from.x + from.w + minGap) return Route::Rightward;
  return from.x >= to.x + to.w + minGap ? Route::Leftward : Route::Round;
}

/// The label sits at the arrow's head, except on one that bends round, where it sits at the tail.
Edge labelledEdge(Route route, StateId from, StateId to) {
  return route == Route::Round ? Edge{from, true} : Edge{to, route == Route::Leftward};
}

void shapeArrow(Arrow& arrow, Route route, RectF from, RectF to, float shift) {
  const float fromY = from.y + (from.h / 2);
  const float toY = to.y + (to.h / 2);
  if (route == Route::Round) {
    const PointF tail{from.x + from.w, fromY + shift};
    const PointF head{to.x + to.w, toY + (from == to ? 17.0F : std::copysign(13.0F, fromY - toY))};
    const float out = std::max(tail.x, head.x) + 50 + std::min(70.0F, std::abs(toY - fromY) / 4);
    arrow.curve = {tail, {out, tail.y}, {out, head.y}, head};
    arrow.label = tail + PointF{12, 0};
    arrow.labelGoesRight = true;
    return;
  }
  const bool rightward = route == Route::Rightward;
  const float way = rightward ? 1 : -1;
  // A leftward arrow starts lower, to stay clear of the label of a rightward one.
  const PointF tail{rightward ? from.x + from.w : from.x, rightward ? fromY : fromY + 16};
  const PointF head{rightward ? to.x : to.x + to.w, toY + shift + (rightward ? 0 : 12)};
  const float bend = std::min(40.0F, std::abs(head.x - tail.x) / 3) * way;
  arrow.curve = {tail, {tail.x + bend, tail.y}, {tail.x - (bend / 2), head.y}, head};
  arrow.label = head - PointF{14 * way, 0};
  arrow.labelGoesRight = !rightward;
}

}  // namespace

PointF Arrow::at(float along) const {
  const float rest = 1 - along;
  return curve[0] * (rest * rest * rest) + curve[1] * (3 * rest * rest * along) +
         curve[2] * (3 * rest * along * along) + curve[3] * (along * along * along);
}

bool Arrow::passesNear(PointF point, float reach) const {
  const PointF span = curve[3] - curve[0];
  const int steps = std::clamp(static_cast<int>((std::abs(span.x) + std::abs(span.y)) / 2), 40, 400);
  for (int step = 0; step <= steps; ++step) {
    const PointF off = at(static_cast<float>(step) / steps) - point;
    if ((off.x * off.x) + (off.y * off.y) <= reach * reach) return true;
  }
  return false;
}

RectF stateBox(const State& state) { return toFloat(Rect{state.at.x, state.at.y, stateBoxSize.w, stateBoxSize.h}); }

RectF stateBox(const Machine& machine, StateId state) {
  if (const State* found = machine.findState(state)) return stateBox(*found);
  const PointF at = toFloat(machine.anyStateAt);
  return {at.x, at.y, anyStateWidth, stateBoxSize.h};
}

RectF graphBounds(const Machine& machine) {
  RectF bounds = stateBox(machine, StateId::None);
  for (const State& state : machine.states) bounds = united(bounds, stateBox(machine, state.id));
  for (const Arrow& arrow : arrowsOf(machine)) {
    if (arrow.labelGoesRight) bounds = united(bounds, RectF{arrow.label.x, arrow.label.y, 96, 1});
  }
  return bounds;
}

std::optional<StateId> stateAt(const Machine& machine, PointF point, float reach) {
  const auto hits = [&](StateId state) {
    const RectF box = stateBox(machine, state);
    return contains(RectF{box.x, box.y, box.w + reach, box.h}, point);
  };
  for (const State& state : std::views::reverse(machine.states)) {
    if (hits(state.id)) return state.id;
  }
  return hits(StateId::None) ? std::optional(StateId::None) : std::nullopt;
}

std::vector<Arrow> arrowsOf(const Machine& machine) {
  std::vector<Arrow> arrows;
  std::map<Edge, std::vector<std::size_t>> sharing;
  for (int order = 0; order < std::ssize(machine.transitions); ++order) {
    const Transition& transition = machine.transitions[order];
    if (transition.isStay()) continue;
    for (const StateId from : transition.from.empty() ? std::vector{StateId::None} : transition.from) {
      const Route route = routeBetween(stateBox(machine, from), stateBox(machine, transition.to));
      sharing[labelledEdge(route, from, transition.to)].push_back(arrows.size());
      arrows.push_back({.transition = transition.id, .order = order + 1, .from = from});
    }
  }
  for (const auto& [edge, indices] : sharing) {
    const float pitch = std::min(19.0F, 38.0F / std::max<std::size_t>(1, indices.size() - 1));
    for (std::size_t i = 0; i < indices.size(); ++i) {
      Arrow& arrow = arrows[indices[i]];
      const RectF from = stateBox(machine, arrow.from);
      const RectF to = stateBox(machine, machine.transitions[arrow.order - 1].to);
      shapeArrow(arrow, routeBetween(from, to), from, to, (i - ((indices.size() - 1) / 2.0F)) * pitch);
    }
  }
  return arrows;
}

Point freePlace(const Machine& machine) {
  const auto lowest = std::ranges::max_element(machine.states, {}, [](const State& state) { return state.at.y; });
  if (lowest == machine.states.end()) return {machine.anyStateAt.x + 270, machine.anyStateAt.y};
  return {lowest->at.x, lowest->at.y + stateBoxSize.h + 10};
}

}  // namespace fb
