#include "game.hpp"

#include <array>
#include <cmath>

namespace game {
namespace {

constexpr float runSpeed = 400, jumpSpeed = 1100, gravity = 3300;
constexpr float tickSeconds = 1.0F / ticksInSecond;
constexpr float halfWidth = 19;
constexpr std::array<SDL_FRect, 4> floors{
    {{0, 480, width, 60}, {60, 350, 160, 16}, {680, 350, 180, 16}, {400, 220, 180, 16}}};

constexpr SDL_FPoint dummyAt{640, 480};
constexpr SDL_FRect dummyBody{dummyAt.x - 14, dummyAt.y - 64, 28, 64};

float floorBelow(const Hero& hero) {
  float nearest = height;
  for (const SDL_FRect& floor : floors) {
    const bool over = hero.x + halfWidth > floor.x && hero.x - halfWidth < floor.x + floor.w;
    if (over && hero.y <= floor.y) nearest = std::min(nearest, floor.y);
  }
  return nearest;
}

bool canMove(const Hero& hero) {
  const std::string_view state = hero.animation.stateName();
  return state != "celebrate" && state != "die" && state != "explode";
}

}  // namespace

void tick(Hero& hero, const Input& input) {
  const bool free = canMove(hero);
  const float vx = free ? static_cast<float>(input.run) * runSpeed : 0;
  if (free && input.jump && hero.onGround) hero.vy = -jumpSpeed;
  hero.x = std::clamp(hero.x + (vx * tickSeconds), halfWidth, width - halfWidth);
  const float floor = floorBelow(hero);
  const float gain = gravity * tickSeconds;
  hero.y = std::min(hero.y + ((hero.vy + (gain / 2)) * tickSeconds), floor);
  hero.onGround = hero.y == floor;
  hero.vy = hero.onGround ? 0 : hero.vy + gain;

  // All the animation code that the game has.
  hero.animation.set("speed", std::hypot(vx, hero.vy));
  hero.animation.set("vy", hero.vy);
  hero.animation.set("onGround", hero.onGround ? 1 : 0);
  hero.animation.face(vx, 0);
  if (input.action != nullptr) hero.animation.fire(input.action);
  hero.animation.advance(1.0 / ticksInSecond);
}

void tick(Dummy& dummy, const Hero& hero) {
  const auto box = hero.animation.pose().box("hit");
  const SDL_FRect reach = inWorld(box.value_or(flipbook::RectF{}), {hero.x, hero.y});
  if (!box) dummy.struck = false;
  if (!dummy.struck && SDL_HasIntersectionF(&reach, &dummyBody) == SDL_TRUE) {
    dummy.struck = true;
    ++dummy.hits;
    dummy.animation.restart();
  }
  if (dummy.hits > 0) dummy.animation.advance(1.0 / ticksInSecond);
}

void drawLevel(SDL_Renderer* renderer) {
  SDL_SetRenderDrawColor(renderer, 53, 64, 88, 255);
  SDL_RenderClear(renderer);
  for (const SDL_FRect& floor : floors) {
    const SDL_FRect grass{floor.x, floor.y, floor.w, 6};
    SDL_SetRenderDrawColor(renderer, 43, 42, 51, 255);
    SDL_RenderFillRectF(renderer, &floor);
    SDL_SetRenderDrawColor(renderer, 85, 122, 100, 255);
    SDL_RenderFillRectF(renderer, &grass);
  }
}

void drawHero(SDL_Renderer* renderer, const Hero& hero, const std::vector<Texture>& textures) {
  drawPose(renderer, hero.animation.pose(), {hero.x, hero.y}, textures);
}

void drawDummy(SDL_Renderer* renderer, const Dummy& dummy, const std::vector<Texture>& textures) {
  drawPose(renderer, dummy.animation.pose(), dummyAt, textures);
}

}  // namespace game
