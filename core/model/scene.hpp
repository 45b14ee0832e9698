// The playground's settings. They are saved with the project, and never exported.
#pragma once

#include <array>
#include <optional>

#include "base/error.hpp"
#include "model/machine.hpp"

namespace fb {

enum class SceneKind : std::uint8_t { Platformer, TopDown, Bouncing };

/// Lengths are in the scene's pixels, times in seconds. Each kind keeps its numbers while another is chosen.
struct Scene {
  SceneKind kind = SceneKind::Platformer;
  double scale = 0;  ///< Scene pixels for each pixel of the art; 0 suits the character to the scene.

  double runSpeed = 400, jumpSpeed = 1100, gravity = 3300;

  ClipId dummy = ClipId::None;  ///< Plays when a box named `hit` touches it.

  double walkSpeed = 100, chaserSpeed = 50;
  ClipId chaser = ClipId::None;  ///< For a direction set, the chaser plays the direction that it faces.

  double ballSpeed = 160;
  double speedUp = 0;  ///< Per cent, at each wall.
  double balls = 1;
  double patience = 15;  ///< Uncaught for this long, a ball is `bored`.

  bool operator==(const Scene&) const = default;
};

/// One of a scene's numbers, as the file, the checks and the editor know it.
struct SceneSetting {
  std::optional<SceneKind> kind;  ///< None if every kind has it.
  double Scene::* value;
  const char* key;
  const char* label;
  const char* unit;
  double least, most, step;
};

inline constexpr std::array sceneSettings{
    SceneSetting{std::nullopt, &Scene::scale, "scale", "Scale", "×", 0, 16, 1},
    SceneSetting{SceneKind::Platformer, &Scene::runSpeed, "run", "Run", "px/s", 0, 5000, 10},
    SceneSetting{SceneKind::Platformer, &Scene::jumpSpeed, "jump", "Jump", "px/s", 0, 5000, 50},
    SceneSetting{SceneKind::Platformer, &Scene::gravity, "gravity", "Gravity", "px/s²", 1, 50'000, 100},
    SceneSetting{SceneKind::TopDown, &Scene::walkSpeed, "walk", "Walk", "px/s", 0, 5000, 10},
    SceneSetting{SceneKind::TopDown, &Scene::chaserSpeed, "chase", "Chase", "px/s", 0, 5000, 10},
    SceneSetting{SceneKind::Bouncing, &Scene::ballSpeed, "ballSpeed", "Speed", "px/s", 0, 2000, 10},
    SceneSetting{SceneKind::Bouncing, &Scene::speedUp, "speedUp", "Faster", "% a hit", 0, 100, 1},
    SceneSetting{SceneKind::Bouncing, &Scene::balls, "balls", "Balls", "", 1, 24, 1},
    SceneSetting{SceneKind::Bouncing, &Scene::patience, "patience", "Bored", "s uncaught", 1, 3600, 1},
};

struct Project;

/// An error's place is named as in the project file.
Result<> validateScene(const Project& project);

}  // namespace fb
