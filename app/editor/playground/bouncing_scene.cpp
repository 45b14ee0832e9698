// Balls that turn round at the walls, until a click catches one.
#include <ranges>
#include <utility>

#include "editor/playground/scenes.hpp"

namespace fb {
namespace {

constexpr RectF court{0, 0, 800, 600};
constexpr auto bouncingFeeds = std::to_array<std::string_view>({"vx", "vy", "speed", "hitWall", "caught", "bored"});
constexpr int caughtSteps = 2 * stepsInSecond;
constexpr float fastestBall = 2000;
constexpr float clickSlack = 10;

/// Bounces a ball along one axis, and returns whether it hit a wall.
bool turnAtWalls(float& at, float& baseVelocity, float least, float most) {
  const bool hit = (at < least && baseVelocity < 0) || (at > most && baseVelocity > 0);
  at = std::max(least, std::min(at, most));
  if (hit) baseVelocity = -baseVelocity;
  return hit;
}

/// Returns whether it hit a wall.
bool bounceInCourt(Body& ball) {
  const RectF shape = ball.shape;
  const bool side = turnAtWalls(ball.at.x, ball.baseVelocity.x, -shape.x, court.w - shape.x - shape.w);
  const bool end = turnAtWalls(ball.at.y, ball.baseVelocity.y, -shape.y, court.h - shape.y - shape.h);
  return side || end;
}

void carryBall(Body& ball, PointF from, PointF by) {
  ball.at = (ball.drive == Drive::Keys ? ball.at : from) + by;
  ball.stoppedByWall = bounceInCourt(ball);
}

void roll(Body& ball, const Scene& scene) {
  if (ball.drive == Drive::Keys) ball.at = ball.at + ball.baseVelocity * (ball.movement * stepSeconds);
  ball.hitWall = bounceInCourt(ball);
  if (std::exchange(ball.stoppedByWall, false)) ball.hitWall = true;
  if (ball.hitWall) {
    const float gain = 1 + static_cast<float>(scene.speedUp / 100);
    ball.baseVelocity = ball.baseVelocity * std::min(gain, fastestBall / lengthOf(ball.baseVelocity));
  }
  ball.heading = ball.velocity = ball.baseVelocity * ball.movement;
}

void updateBallTimers(Body& ball, const Scene& scene) {
  ball.caught = ball.caughtStepsLeft > 0;
  ball.caughtStepsLeft = std::max(ball.caughtStepsLeft - 1, 0);
  ball.uncaughtSteps = ball.caught ? 0 : ball.uncaughtSteps + 1;
  ball.bored = static_cast<double>(ball.uncaughtSteps) >= scene.patience * stepsInSecond;
}

void catchBallAt(Stage& stage, PointF click) {
  for (Body& ball : std::views::reverse(stage.characters)) {
    const RectF box = ball.bounds();
    const RectF target{box.x - clickSlack, box.y - clickSlack, box.w + (2 * clickSlack), box.h + (2 * clickSlack)};
    if (!contains(target, click)) continue;
    ball.caughtStepsLeft = caughtSteps;
    return;
  }
}

Stage startBouncing(const Scene& scene) {
  constexpr float goldenAngle = 2.39996F;  // Spreads any number of balls evenly.
  Stage stage;
  for (int i = 0; i < static_cast<int>(scene.balls); ++i) {
    const float angle = 0.6F + (goldenAngle * i);
    const PointF way{std::cos(angle), std::sin(angle)};
    stage.characters.push_back({.at = PointF{court.w / 2, court.h / 2} + way * (50 * std::sqrt(static_cast<float>(i))),
                                .baseVelocity = way * static_cast<float>(scene.ballSpeed),
                                .size = static_cast<float>(1 + (i % 3))});
  }
  return stage;
}

void stepBouncing(Stage& stage, const Scene& scene, const Steering& steering) {
  if (steering.click) catchBallAt(stage, *steering.click);
  if (const float push = lengthOf(steering.move); push > 0) {
    PointF& baseVelocity = stage.characters[0].baseVelocity;
    baseVelocity = steering.move * (lengthOf(baseVelocity) / push);
  }
  for (Body& ball : stage.characters) {
    updateBallTimers(ball, scene);
    roll(ball, scene);
  }
}

}  // namespace

const SceneRules bouncingRules{court, 24, 300, bouncingFeeds, startBouncing, stepBouncing, carryBall};

}  // namespace fb
