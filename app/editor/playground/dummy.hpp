// The target that the platformer's character can hit.
#pragma once

#include <flipbook/player.hpp>

#include "editor/playground/scenes.hpp"

namespace fb {

/// Only a box of this name hits the dummy.
constexpr std::string_view hitBoxName = "hit";

struct Dummy {
  static constexpr PointF at{640, platformerGround};
  static constexpr RectF bounds{at.x - 14, at.y - 64, 28, 64};

  flipbook::Player player;  ///< Plays the scene's `dummy` clip at each hit.
  int hits = 0;
  int stepsSinceHit = 0;
  bool touched = false;

  /// `box` is the character's hit box in the scene. One touch is one hit, however many frames it lasts.
  void step(std::optional<RectF> box);
};

bool hasHitBox(const flipbook::Descriptor& descriptor);

}  // namespace fb
