// "Export for Godot", for the web and for Unity: an ordinary export of the descriptor, with what the game needs to
// play it.
#pragma once

#include "games/finding/game.hpp"
#include "games/godot_scene.hpp"
#include "games/lines/game_lines.hpp"
#include "games/runtime_plan.hpp"
#include "platform/file_changes.hpp"

namespace fb {

struct GameExportChoices {
  bool addsRuntime = true;  ///< Or updates it.
  bool addsScene = true;
};

/// What an export for a game would write. Nothing is written until `exportProject` is given `target` and `changes`.
struct GameExport {
  Game game;
  ExportTarget target;
  bool replacesExport = false;
  RuntimePlan runtime;
  GodotScene scene;
  std::vector<GameLines> lines;  ///< At least one. Those that suit the game best come first.

  /// Whether the game can play the export afterwards.
  bool hasRuntimeAfter(GameExportChoices choices) const;
  bool hasSceneAfter(GameExportChoices choices) const;
  bool writesScene(GameExportChoices choices) const { return choices.addsScene && hasSceneAfter(choices); }
  /// Returns the changes besides the export's own, which point into this object.
  std::vector<FileChange> changes(GameExportChoices choices) const;
  /// Returns a path as the game's maker knows it, such as `addons/flipbook`.
  std::string shortPath(const Path& path) const { return utf8(relativePath(path, game.root)); }
  /// Says in a sentence what state the runtime is in.
  std::string runtimeNote() const;
};

/// Returns where a project of that name goes.
Path exportFileIn(const Game& game, std::string_view name);
/// Returns the project's latest export into a game of that engine, or null. A `root` narrows that to one game.
const ExportTarget* rememberedExport(const Project& project, GameEngine engine, const Path& root = {});

/// `target` is a descriptor in the game. It is refused if another kind of file has its name.
Result<GameExport> planGameExport(const Project& project, const Game& game, const ExportTarget& target);
/// Plans for the game that `folder` is in. An export that the project remembers for that game keeps its options, and
/// also its place unless `folder` names another.
Result<GameExport> planExportToFolder(const Project& project, std::string_view name, GameEngine engine,
                                      const Path& folder);

}  // namespace fb
