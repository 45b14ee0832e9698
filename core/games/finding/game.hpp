// Finding a game on disk, and the places in it for an export and for the runtime.
#pragma once

#include "base/path.hpp"
#include "games/finding/game_engine.hpp"

namespace fb {

/// What draws a web game. `Element` is a page with neither library.
enum class WebLibrary : std::uint8_t { Element, Phaser, Pixi };

/// All its paths are absolute.
struct Game {
  GameEngine engine = GameEngine::Godot;
  Path root;
  Path assets;  ///< The game can load what lies below this, by its path from here.
  Path exports;
  Path runtime;
  bool hasPackagedRuntime = false;  ///< It has the runtime from a package manager, or in a folder of its own choice.
  bool usesBundler = false;
  WebLibrary library = WebLibrary::Element;
};

/// Finds the game that `folder` is, or lies in. Exports go to `folder` itself if it is one below the root from which
/// the game can load them. It need not exist in that case, if its parent does.
Result<Game> findGame(GameEngine engine, const Path& folder);
bool canLoadFrom(const Game& game, const Path& folder);

/// Reads the list of Godot's project manager, and returns the project that was worked on last. It may be empty.
Path lastGodotProject(const Path& projectList);

}  // namespace fb
