// Ground, a few ledges and gravity.
#include <utility>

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
constexpr int jumpBufferLength = 6;    // In steps. A press just before landing still counts.
constexpr float landingSlack = 0.01F;  // Moves up and down again may not add up to exactly nothing.

/// A cell is mostly empty, so only its middle collides.
float bodyReach(const Body& body) { return std::min(body.shape.w / 5, platformerField.w / 4); }

float betweenWalls(const Body& body, float x) {
  return std::clamp(x, bodyReach(body), platformerField.w - bodyReach(body));
}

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
  const float allowed = betweenWalls(body, wanted);
  if (body.drive == Drive::Keys) body.at.x = allowed;
  body.hitWall = std::exchange(body.stoppedByWall, false) || allowed != wanted;
  body.velocity.x = allowed != wanted ? 0 : speed;
  body.heading = {speed, 0};
}

void jumpAndFall(Body& body, const Scene& scene, bool jump) {
  body.jumpBufferSteps = jump ? jumpBufferLength : std::max(body.jumpBufferSteps - 1, 0);
  if (body.jumpBufferSteps > 0 && body.onGround && body.movement > 0) {
    body.velocity.y = -static_cast<float>(scene.jumpSpeed);
    body.jumpBufferSteps = 0;
  }
  const bool wasHeldUp = std::exchange(body.heldUp, body.drive == Drive::ClipWithHeight && !body.onGround);
  if (body.heldUp) return;
  if (wasHeldUp && !body.onGround) body.velocity.y = 0;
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

void carryOnPlatforms(Body& body, PointF from, PointF by) {
  if (body.drive != Drive::Keys) body.at.x = from.x;
  if (body.drive == Drive::ClipWithHeight && !body.onGround) body.at.y = from.y;
  const float wanted = body.at.x + by.x;
  body.at.x = betweenWalls(body, wanted);
  body.stoppedByWall = body.at.x != wanted;
  if (by.y == 0) return;
  const float floor = floorBelow(body);
  body.at.y = std::max(platformerField.y, body.at.y + by.y);
  body.onGround = body.at.y >= floor - landingSlack;
  if (!body.onGround) return;
  body.at.y = floor;
  body.velocity.y = 0;
}

}  // namespace

const SceneRules platformerRules{platformerField, 80, 280, platformerFeeds, startPlatformer, stepPlatformer,
                                 carryOnPlatforms};

std::span<const RectF> platformerLedges() { return ledges; }

}  // namespace fb
