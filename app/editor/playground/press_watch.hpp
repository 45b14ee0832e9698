#pragma once

#include <flipbook/machine.hpp>

#include <optional>
#include <string>

namespace fb {

/// A press that did nothing that the artist could see.
struct IgnoredPress {
  enum class Cause : std::uint8_t { UnusedKey, CannotMove, NotTaken, LeftAtOnce };

  Cause cause = Cause::UnusedKey;
  std::string key;  ///< Only for `UnusedKey`.
  flipbook::ParameterId parameter = flipbook::ParameterId::None;
  flipbook::LargeMachine machine;  ///< As it was at the press.
  /// For `LeftAtOnce`, the indices of the transitions into the state and out of it.
  int entry = -1, exit = -1;
};

/// Follows the latest press, until a transition has used it or it is plain that none will.
class PressWatch {
 public:
  /// Call once the trigger has been fired, or the bool turned on.
  void press(flipbook::ParameterId parameter);
  /// Reports a press that never reached the machine.
  void report(IgnoredPress press);

  /// Call these round each `advance` of the machine, and at each of its `Enter` events.
  void beginStep(const flipbook::Graph& graph, const flipbook::LargeMachine& machine);
  void noteEnter(const flipbook::Graph& graph, const flipbook::LargeMachine& machine);
  void endStep(const flipbook::Graph& graph, const flipbook::LargeMachine& machine);

  /// Returns a press for a few seconds after it was found to be ignored.
  const IgnoredPress* ignored() const { return stepsLeftToShow_ > 0 ? &press_ : nullptr; }

 private:
  enum class Phase : std::uint8_t { Over, Pressed, Watched };

  Phase phase_ = Phase::Over;
  IgnoredPress press_;
  int stepsLeftToShow_ = 0;
};

}  // namespace fb
