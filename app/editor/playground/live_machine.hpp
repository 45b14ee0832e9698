#pragma once

#include "editor/playground/playground.hpp"

namespace fb {

/// The playground's machine, in the project's ids. With none running, every answer is empty.
struct LiveMachine {
  const Playground& playground;
  const Baked& baked;

  StateId state() const;
  TransitionId lastTransition() const;
  std::optional<double> value(ParameterId parameter) const;
  /// What the runtime says of each part of a transition at this moment. It is empty for one that the game would lack,
  /// because a state's clip has no frames.
  std::optional<flipbook::TransitionStatus> status(TransitionId transition) const;
  /// The same for the transition's condition at that index.
  std::optional<bool> conditionHolds(TransitionId transition, std::size_t index) const;
};

}  // namespace fb
