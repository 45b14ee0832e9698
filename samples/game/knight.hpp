// A layered character who keeps guard: he changes gear, and his lunge is moved by the animation.
#pragma once

#include "game.hpp"

namespace game {

struct Knight {
  explicit Knight(const flipbook::Descriptor& exported)
      : descriptor(&exported), animation(exported), outfit(exported) {}

  const flipbook::Descriptor* descriptor;
  flipbook::Machine animation;
  flipbook::Outfit outfit;
  float x = 120, y = 480, direction = 1;
  double damageDealt = 0;
};

/// He walks up and down, and strikes before he turns.
void tick(Knight& knight);
/// Puts on the layer's next part, or nothing after its last.
void changeGear(Knight& knight, std::string_view layer);
void drawKnight(SDL_Renderer* renderer, const Knight& knight, const std::vector<Texture>& textures);

}  // namespace game
