// The code that plays an export in a game, written for one character.
#pragma once

#include "games/lines/character_facts.hpp"

namespace fb {

struct GameLines {
  std::string title;  ///< Such as `Phaser`, where there are several to choose from.
  std::string where;  ///< Says where the code goes.
  std::string code;
};

GameLines godotLines(const CharacterFacts& character);
/// Returns the script of the ready scene: for a character that jumps, that of a CharacterBody2D.
std::string godotSceneScript(const CharacterFacts& character);

/// Returns the lines for each `WebLibrary`, the game's own first.
std::vector<GameLines> webLines(const CharacterFacts& character, const Game& game);

GameLines unityLines(const CharacterFacts& character);

}  // namespace fb
