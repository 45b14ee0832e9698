#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace fb {

/// The kinds of game for which Flipbook carries a runtime.
enum class GameEngine : std::uint8_t { Godot, Web, Unity };

struct GameEngineWords {
  GameEngine engine;
  std::string_view name;     ///< For `--for`.
  std::string_view title;    ///< It follows "Export for".
  std::string_view game;     ///< What one of its games is called.
  std::string_view markers;  ///< What the root of such a game holds.
};

inline constexpr std::array gameEngines{
    GameEngineWords{GameEngine::Godot, "godot", "Godot", "Godot project", "project.godot"},
    GameEngineWords{GameEngine::Web, "web", "the web", "web game", "package.json or index.html"},
    GameEngineWords{GameEngine::Unity, "unity", "Unity", "Unity project", "the folders Assets and ProjectSettings"},
};

constexpr const GameEngineWords& wordsOf(GameEngine engine) { return gameEngines[std::to_underlying(engine)]; }

}  // namespace fb
