// Ground, a few ledges and gravity.
#include "editor/playground/scenes.hpp"

namespace fb {
namespace {

constexpr RectF platformerField{0, 0, 1760, platformerGround + 48};
constexpr std::array<RectF, 6> ledges{{{112, 512, 160, 16},
                                       {528, 528, 176, 16},
                                       {768, 416, 144, 16},
                                       {976, 304, 192, 16},
                                       {1232, 416, 128, 16},
                                       {1424, 528, 176, 16}}};
constexpr auto platformerFeeds = std::to_array<std::string_view>({"vx", "vy", "speed", "onGround", "hitWall"});
constexpr int jumpBufferLength = 6;  // In steps. A press just before landing still counts.

/// A cell is mostly empty, so only its middle collides.
float bodyReach(const Body& body) { return std::min(body.shape.w / 5, platformerField.w / 4); }

float floorBelow(const Body& body) {
  float floor = platformerGround;
  for (const RectF& ledge : ledges) {
    const bool over = body.at.x + bodyReach(body) > ledge.x && body.at.x - bodyReach(body) < ledge.x + ledge.w;
    if (over && body.at.y <= ledge.y) floor = std::min(floor, ledge.y);
  }
  return floor;
}

void runAlong(Body& body, const Scene& scene, float push) {
  const float speed = push * body.movement * static_cast<float>(scene.runSpeed);
  const float wanted = body.at.x + (speed * stepSeconds);
  body.at.x = std::clamp(wanted, bodyReach(body), platformerField.w - bodyReach(body));
  body.hitWall = body.at.x != wanted;
  body.velocity.x = body.hitWall ? 0 : speed;
  body.heading = {speed, 0};
}

void jumpAndFall(Body& body, const Scene& scene, bool jump) {
  body.jumpBufferSteps = jump ? jumpBufferLength : std::max(body.jumpBufferSteps - 1, 0);
  if (body.jumpBufferSteps > 0 && body.onGround && body.movement > 0) {
    body.velocity.y = -static_cast<float>(scene.jumpSpeed);
    body.jumpBufferSteps = 0;
  }
  const float floor = floorBelow(body);
  const float gain = static_cast<float>(scene.gravity) * stepSeconds;
  body.at.y += (body.velocity.y + (gain / 2)) * stepSeconds;
  body.velocity.y += gain;
  body.onGround = body.at.y >= floor;
  if (!body.onGround) return;
  body.at.y = floor;
  body.velocity.y = 0;
}

Stage startPlatformer(const Scene& /*scene*/) { return {.characters = {Body{.at = {400, platformerGround}}}}; }

void stepPlatformer(Stage& stage, const Scene& scene, const Steering& steering) {
  runAlong(stage.characters[0], scene, steering.move.x);
  jumpAndFall(stage.characters[0], scene, steering.jump);
}

}  // namespace

const SceneRules platformerRules{platformerField, 80, 280, platformerFeeds, startPlatformer, stepPlatformer};

std::span<const RectF> platformerLedges() { return ledges; }

}  // namespace fb
