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
  /// Whether each part of a transition holds at this moment.
  std::optional<bool> holds(const Condition& condition) const;
  std::optional<bool> isInSource(const Transition& transition) const;
  std::optional<bool> hasWaited(const Transition& transition) const;
  std::optional<bool> isAtEnd() const;
  std::optional<bool> hasReachedFrame(const Transition& transition) const;
};

}  // namespace fb
