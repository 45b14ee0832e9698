// How things move in each kind of scene. None of this knows of states or clips.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/scene.hpp"

namespace fb {

constexpr int stepsInSecond = 60;
constexpr Flicks sceneStep = Flicks(std::chrono::seconds(1)) / stepsInSecond;
constexpr float stepSeconds = 1.0F / stepsInSecond;

/// What the player asks for in one step.
struct Steering {
  PointF move;  ///< Each from -1 to 1.
  bool jump = false;
  std::optional<PointF> click;  ///< In the scene.
};

struct Body {
  PointF at;            ///< Where its pivot is.
  PointF velocity;      ///< As it really moved, after walls and its state's `movement`.
  PointF heading;       ///< Where it means to go; zero leaves it facing as it was.
  PointF baseVelocity;  ///< A ball's velocity at full movement.
  RectF shape;          ///< Relative to `at`.
  float size = 1;       ///< Its scale, relative to the main character's.
  float movement = 1;
  bool onGround = true, hitWall = false, caught = false, bored = false;
  int jumpBufferSteps = 0;         ///< Steps for which a jump is still wanted.
  int caughtStepsLeft = 0;         ///< Steps until a caught ball is let go.
  std::int64_t uncaughtSteps = 0;  ///< Steps since then.

  RectF bounds() const { return {at.x + shape.x, at.y + shape.y, shape.w, shape.h}; }
};

struct Stage {
  std::vector<Body> characters;  ///< The main one first.
  std::optional<Body> chaser;
};

struct SceneRules {
  RectF field;
  float characterHeight;  ///< Of a cell that suits the scene.
  float viewHeight;       ///< As much as the camera should show, at least.
  std::span<const std::string_view> feeds;
  Stage (*start)(const Scene&);
  void (*step)(Stage&, const Scene&, const Steering&);
};

extern const SceneRules platformerRules, topDownRules, bouncingRules;
const SceneRules& rulesOf(SceneKind kind);

constexpr float platformerGround = 640;
/// They can be jumped through from below.
std::span<const RectF> platformerLedges();

/// What the scene gives a parameter of that name, which is one of `SceneRules::feeds`.
double parameterValue(const Body& body, std::string_view parameter);
/// The scene's own scale, or else a whole one (or a whole fraction) that suits a cell of that height.
float characterScale(const Scene& scene, float cellHeight);

inline float lengthOf(PointF vector) { return std::hypot(vector.x, vector.y); }

}  // namespace fb
