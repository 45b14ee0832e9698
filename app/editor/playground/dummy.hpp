// Something for the platformer's character to hit.
#pragma once

#include <flipbook/player.hpp>

#include "editor/playground/scenes.hpp"

namespace fb {

/// A box of this name hits.
constexpr std::string_view hitBoxName = "hit";

struct Dummy {
  static constexpr PointF at{640, platformerGround};
  static constexpr RectF bounds{at.x - 14, at.y - 64, 28, 64};

  flipbook::Player player;  ///< Of the scene's `dummy` clip, which plays at each hit.
  int hits = 0;
  int stepsSinceHit = 0;
  bool touched = false;

  /// `box` is the character's, in the scene. One touch is one hit, however many frames it lasts.
  void step(std::optional<RectF> box);
};

bool hasHitBox(const flipbook::Descriptor& descriptor);

}  // namespace fb
