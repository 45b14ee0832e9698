#pragma once

#include <flipbook/machine.hpp>

#include <functional>

#include "bake.hpp"
#include "keys.hpp"

namespace fb {

/// Lets the artist play the character: a small scene that feeds the shipped runtime's machine on a fixed step.
class Playground {
 public:
  /// Call after each change of the bake. The scene and the machine carry on where they were.
  void follow(const Project& project, const Baked& baked);
  /// Whether the scene or a parameter uses that key, which is then no shortcut.
  bool claims(Key key) const;

  /// The main character's machine at the moment that shows, which may be a recorded one. Null without states.
  const flipbook::Machine* machine() const;
  /// Whether the scene sets the parameter of that name itself.
  bool feeds(std::string_view parameter) const;
  void set(ParameterId parameter, double value);
  void fire(ParameterId trigger);
  /// Plays just that transition over and over; `None` goes back to the scene.
  void rehearse(TransitionId transition);
  TransitionId rehearsed() const;
};

}  // namespace fb
