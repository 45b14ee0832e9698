// A small platformer. The game moves the hero and says how he moves; the exported file decides what he looks like.
#pragma once

#include <flipbook/machine.hpp>

#include "drawing.hpp"

namespace game {

constexpr int width = 960, height = 540;
constexpr int ticksInSecond = 60;

struct Input {
  int run = 0;  ///< -1, 0 or 1.
  bool jump = false;
  const char* action = nullptr;  ///< A trigger to fire.
};

struct Hero {
  flipbook::Machine animation;
  float x = 400, y = 480, vy = 0;
  bool onGround = true;
};

struct Dummy {
  flipbook::Player animation;
  int hits = 0;
  bool struck = false;  ///< By the swing that is under way.
};

void tick(Hero& hero, const Input& input);
/// The hero's box named `hit` strikes it.
void tick(Dummy& dummy, const Hero& hero);
void drawLevel(SDL_Renderer* renderer);
void drawHero(SDL_Renderer* renderer, const Hero& hero, const std::vector<Texture>& textures);
void drawDummy(SDL_Renderer* renderer, const Dummy& dummy, const std::vector<Texture>& textures);

}  // namespace game
