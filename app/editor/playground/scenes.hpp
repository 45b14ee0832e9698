// How things move in each kind of scene. This code knows nothing of states or clips.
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

/// The user's input for one step.
struct Steering {
  PointF move;  ///< Each axis runs from -1 to 1.
  bool jump = false;
  std::optional<PointF> click;  ///< In the scene's coordinates.
};

/// What moves a body: the keys, or its clip's root motion. In the platformer, only root motion that goes up or down
/// takes over from gravity too.
enum class Drive : std::uint8_t { Keys, Clip, ClipWithHeight };

struct Body {
  PointF at;            ///< Where its pivot is.
  PointF velocity;      ///< After walls and its state's `movement`. Under root motion, the one that the keys ask for.
  PointF heading;       ///< The direction it tries to move in. Zero keeps its facing.
  PointF baseVelocity;  ///< A ball's velocity at full movement.
  RectF shape;          ///< Relative to `at`.
  float size = 1;       ///< Its scale, relative to the main character's.
  float movement = 1;
  Drive drive = Drive::Keys;
  bool stoppedByWall = false;  ///< Root motion has run into a wall. The next step reports it as `hitWall`.
  bool heldUp = false;         ///< Root motion kept it in the air in the last step.
  bool onGround = true, hitWall = false, caught = false, bored = false;
  int jumpBufferSteps = 0;         ///< Steps left in which an early jump press still counts.
  int caughtStepsLeft = 0;         ///< Steps until a caught ball is let go.
  std::int64_t uncaughtSteps = 0;  ///< Steps since the ball was last caught.

  RectF bounds() const { return {at.x + shape.x, at.y + shape.y, shape.w, shape.h}; }
};

struct Stage {
  std::vector<Body> characters;  ///< The main character comes first.
  std::optional<Body> chaser;
};

struct SceneRules {
  RectF field;
  float characterHeight;  ///< The cell height that suits the scene.
  float viewHeight;       ///< About the height that the camera shows.
  std::span<const std::string_view> feeds;
  Stage (*start)(const Scene&);
  void (*step)(Stage&, const Scene&, const Steering&);
  /// Moves a character by root motion, as far as the walls allow. Call it after each step, with its place before that:
  /// if its clip has only just taken over, what the keys did in that step is taken back.
  void (*carry)(Body&, PointF from, PointF by);
};

extern const SceneRules platformerRules, topDownRules, bouncingRules;
const SceneRules& rulesOf(SceneKind kind);

constexpr float platformerGround = 640;
/// Ledges can be jumped through from below.
std::span<const RectF> platformerLedges();

/// Takes the chaser that far toward its prey, unless it has reached it.
void carryChaser(Stage& stage, float distance);

/// Returns the value that the scene gives a parameter. The name must be one of `SceneRules::feeds`.
double parameterValue(const Body& body, std::string_view parameter);
/// Returns the scene's own scale, or else a whole number n, or 1/n, that suits a cell of that height.
float characterScale(const Scene& scene, float cellHeight);

inline float lengthOf(PointF vector) { return std::hypot(vector.x, vector.y); }

}  // namespace fb
