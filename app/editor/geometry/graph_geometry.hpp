// Where the graph's boxes and arrows are, in the graph's own units. `StateId::None` stands for "any state".
#pragma once

#include <array>
#include <optional>

#include "model/machine.hpp"

namespace fb {

struct Arrow {
  TransitionId transition = TransitionId::None;
  int order = 0;  ///< The transition's place in the list, from 1.
  StateId from = StateId::None;
  std::array<PointF, 4> curve;  ///< A cubic Bézier curve; its head is at the last point.
  PointF label;                 ///< The middle of the label's right edge, or of its left edge if `labelGoesRight`.
  bool labelGoesRight = false;

  PointF at(float along) const;
  bool passesNear(PointF point, float reach) const;
};

RectF stateBox(const State& state);
RectF stateBox(const Machine& machine, StateId state);
/// Returns the bounding box of the graph, with room for the labels of arrows that bend out to the right.
RectF graphBounds(const Machine& machine);
std::optional<StateId> stateAt(const Machine& machine, PointF point, float reach = 0);
/// Returns an arrow for each from-state of each transition. A stay has no arrow, as it is shown on its state.
std::vector<Arrow> arrowsOf(const Machine& machine);
/// Returns a position below the lowest state.
Point freePlace(const Machine& machine);

}  // namespace fb
