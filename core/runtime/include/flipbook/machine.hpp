// Runs a descriptor's states: the game sets parameters, and the machine picks the clip.
#pragma once

#include <flipbook/flipbook.hpp>

namespace flipbook {

/// Plain data, as a `Player` is. The descriptor must outlive it.
class Machine {
 public:
  Machine() = default;
  explicit Machine(const Descriptor& descriptor);

  /// An unknown name returns false and changes nothing. A bool is 0 or 1.
  bool set(std::string_view parameter, double value);
  bool set(ParameterId parameter, double value);
  bool fire(std::string_view trigger);
  bool fire(ParameterId trigger);
  /// Turns toward a vector, y down. A zero vector changes nothing.
  void face(double x, double y);
  /// Enters a state, whatever the transitions say.
  bool enter(StateId state);

  void advance(Flicks step, Handler onEvent = {});
  void advance(double seconds, Handler onEvent = {});

  /// Carries on in a reloaded descriptor, finding the state and the parameters by name.
  bool rebind(const Descriptor& descriptor);

  Pose pose() const;
  const Player& player() const;
  StateId state() const;
  Flicks timeInState() const;
  double value(ParameterId parameter) const;  ///< Of a trigger, 1 while it holds.
  Facing facing() const;
  int lastTransition() const;  ///< The index of the last one that entered a state; -1 before any.
};

}  // namespace flipbook
