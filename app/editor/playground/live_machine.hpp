#pragma once

#include "editor/playground/playground.hpp"

namespace fb {

/// Reads the playground's machine by the project's ids. If none is running, every result is empty.
struct LiveMachine {
  const Playground& playground;
  const Baked& baked;

  StateId state() const;
  TransitionId lastTransition() const;
  std::optional<double> value(ParameterId parameter) const;
  /// Returns which parts of the transition hold at this moment. It is empty if the bake left the transition out,
  /// because a state's clip has no frames.
  std::optional<flipbook::TransitionStatus> status(TransitionId transition) const;
  /// Returns whether the transition's condition at `index` holds, and is empty in the same case.
  std::optional<bool> conditionHolds(TransitionId transition, std::size_t index) const;
};

}  // namespace fb
