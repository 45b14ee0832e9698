// How root motion takes the movement of a body over from the keys.
#pragma once

#include <flipbook/player.hpp>

#include "editor/playground/scenes.hpp"

namespace fb {

/// Knows which clips have root motion.
class ClipDrives {
 public:
  ClipDrives() = default;
  explicit ClipDrives(const flipbook::Descriptor& descriptor);

  /// A clip that has finished leaves the body to the keys and to gravity again.
  Drive of(const flipbook::Player& player) const;

 private:
  std::vector<Drive> drives_;
};

/// Adds a `Move` event's distance to `sum`, and passes over any other.
void addMove(PointF& sum, const flipbook::Event& event);

}  // namespace fb
