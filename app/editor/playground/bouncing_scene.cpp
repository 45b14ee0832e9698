// Balls that turn round at the walls, until a click catches one.
#include <ranges>

#include "editor/playground/scenes.hpp"

namespace fb {
namespace {

constexpr RectF court{0, 0, 800, 600};
constexpr auto bouncingFeeds = std::to_array<std::string_view>({"vx", "vy", "speed", "hitWall", "caught", "bored"});
constexpr int stepsHeld = 2 * stepsInSecond;
constexpr float fastestBall = 2000;
constexpr float clickSlack = 10;

/// Along one axis. Says whether it met a wall.
bool turnAtWalls(float& at, float& course, float least, float most) {
  const bool hit = (at < least && course < 0) || (at > most && course > 0);
  at = std::max(least, std::min(at, most));
  if (hit) course = -course;
  return hit;
}

void roll(Body& ball, const Scene& scene) {
  ball.at = ball.at + ball.course * (ball.movement * stepSeconds);
  const RectF shape = ball.shape;
  const bool side = turnAtWalls(ball.at.x, ball.course.x, -shape.x, court.w - shape.x - shape.w);
  const bool end = turnAtWalls(ball.at.y, ball.course.y, -shape.y, court.h - shape.y - shape.h);
  ball.hitWall = side || end;
  if (ball.hitWall) {
    const float gain = 1 + static_cast<float>(scene.speedUp / 100);
    ball.course = ball.course * std::min(gain, fastestBall / lengthOf(ball.course));
  }
  ball.heading = ball.velocity = ball.course * ball.movement;
}

void keepTime(Body& ball, const Scene& scene) {
  ball.caught = ball.heldFor > 0;
  ball.heldFor = std::max(ball.heldFor - 1, 0);
  ball.free = ball.caught ? 0 : ball.free + 1;
  ball.bored = static_cast<double>(ball.free) >= scene.patience * stepsInSecond;
}

void catchBallAt(Stage& stage, PointF click) {
  for (Body& ball : std::views::reverse(stage.characters)) {
    const RectF box = ball.bounds();
    const RectF target{box.x - clickSlack, box.y - clickSlack, box.w + (2 * clickSlack), box.h + (2 * clickSlack)};
    if (!contains(target, click)) continue;
    ball.heldFor = stepsHeld;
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
                                .course = way * static_cast<float>(scene.ballSpeed),
                                .size = static_cast<float>(1 + (i % 3))});
  }
  return stage;
}

void stepBouncing(Stage& stage, const Scene& scene, const Steering& steering) {
  if (steering.click) catchBallAt(stage, *steering.click);
  if (const float push = lengthOf(steering.move); push > 0) {
    PointF& course = stage.characters[0].course;
    course = steering.move * (lengthOf(course) / push);
  }
  for (Body& ball : stage.characters) {
    keepTime(ball, scene);
    roll(ball, scene);
  }
}

}  // namespace

const SceneRules bouncingRules{court, 24, 300, bouncingFeeds, startBouncing, stepBouncing};

}  // namespace fb
