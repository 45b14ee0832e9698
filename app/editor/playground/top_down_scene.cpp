// A fenced meadow, with an optional chaser.
#include <utility>

#include "editor/playground/scenes.hpp"

namespace fb {
namespace {

constexpr RectF meadow{0, 0, 480, 360};
constexpr RectF withinFence{16, 32, meadow.w - 32, meadow.h - 48};
constexpr auto topDownFeeds = std::to_array<std::string_view>({"vx", "vy", "speed", "onGround", "hitWall", "caught"});

PointF keptWithinFence(PointF at) {
  return {std::clamp(at.x, withinFence.x, withinFence.x + withinFence.w),
          std::clamp(at.y, withinFence.y, withinFence.y + withinFence.h)};
}

float catchingReach(const Body& chaser, const Body& prey) { return (chaser.shape.w + prey.shape.w) * 0.3F; }

void walkAbout(Body& body, const Scene& scene, PointF push) {
  body.heading = push * (body.movement * static_cast<float>(scene.walkSpeed) / std::max(1.0F, lengthOf(push)));
  const PointF wanted = body.at + body.heading * stepSeconds;
  const PointF allowed = keptWithinFence(wanted);
  if (body.drive == Drive::Keys) body.at = allowed;
  body.hitWall = std::exchange(body.stoppedByWall, false) || allowed != wanted;
  body.velocity = {allowed.x == wanted.x ? body.heading.x : 0, allowed.y == wanted.y ? body.heading.y : 0};
}

void carryInMeadow(Body& body, PointF from, PointF by) {
  const PointF wanted = (body.drive == Drive::Keys ? body.at : from) + by;
  body.at = keptWithinFence(wanted);
  body.stoppedByWall = body.at != wanted;
}

void chase(Body& chaser, Body& prey, const Scene& scene) {
  const PointF gap = prey.at - chaser.at;
  const float distance = lengthOf(gap);
  const float reach = catchingReach(chaser, prey);
  // The prey must get well clear to count as free, or each step of the chaser would catch it again.
  prey.caught = distance <= (prey.caught ? reach * 1.25F : reach);
  chaser.heading = gap;
  chaser.velocity = distance > reach ? gap * (static_cast<float>(scene.chaserSpeed) / distance) : PointF{};
  if (chaser.drive == Drive::Keys) chaser.at = chaser.at + chaser.velocity * stepSeconds;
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

const SceneRules topDownRules{meadow, 32, 135, topDownFeeds, startTopDown, stepTopDown, carryInMeadow};

// It keeps its own heading, or a clip that is drawn from the side only could never come up or down to its prey.
void carryChaser(Stage& stage, float distance) {
  Body& chaser = *stage.chaser;
  const PointF gap = stage.characters[0].at - chaser.at;
  if (lengthOf(gap) > catchingReach(chaser, stage.characters[0]))
    chaser.at = chaser.at + gap * std::min(1.0F, distance / lengthOf(gap));
}

}  // namespace fb
