// A fenced meadow, with an optional chaser.
#include "editor/playground/scenes.hpp"

namespace fb {
namespace {

constexpr RectF meadow{0, 0, 480, 360};
constexpr RectF withinFence{16, 32, meadow.w - 32, meadow.h - 48};
constexpr auto topDownFeeds = std::to_array<std::string_view>({"vx", "vy", "speed", "onGround", "hitWall", "caught"});

void walkAbout(Body& body, const Scene& scene, PointF push) {
  body.heading = push * (body.movement * static_cast<float>(scene.walkSpeed) / std::max(1.0F, lengthOf(push)));
  const PointF wanted = body.at + body.heading * stepSeconds;
  body.at = {std::clamp(wanted.x, withinFence.x, withinFence.x + withinFence.w),
             std::clamp(wanted.y, withinFence.y, withinFence.y + withinFence.h)};
  body.hitWall = body.at != wanted;
  body.velocity = {body.at.x == wanted.x ? body.heading.x : 0, body.at.y == wanted.y ? body.heading.y : 0};
}

void chase(Body& chaser, Body& prey, const Scene& scene) {
  const PointF gap = prey.at - chaser.at;
  const float distance = lengthOf(gap);
  const float reach = (chaser.shape.w + prey.shape.w) * 0.3F;
  // The prey must get well clear to count as free, or each step of the chaser would catch it again.
  prey.caught = distance <= (prey.caught ? reach * 1.25F : reach);
  chaser.heading = gap;
  chaser.velocity = distance > reach ? gap * (static_cast<float>(scene.chaserSpeed) / distance) : PointF{};
  chaser.at = chaser.at + chaser.velocity * stepSeconds;
}

Stage startTopDown(const Scene& scene) {
  Stage stage{.characters = {Body{.at = {240, 190}}}};
  if (scene.chaser != ClipId::None) stage.chaser = Body{.at = {70, 130}};
  return stage;
}

void stepTopDown(Stage& stage, const Scene& scene, const Steering& steering) {
  walkAbout(stage.characters[0], scene, steering.move);
  if (stage.chaser) chase(*stage.chaser, stage.characters[0], scene);
}

}  // namespace

const SceneRules topDownRules{meadow, 32, 135, topDownFeeds, startTopDown, stepTopDown};

}  // namespace fb
