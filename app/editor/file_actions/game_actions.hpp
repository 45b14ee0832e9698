// "Export for Godot", for the web and for Unity.
#pragma once

#include "editor/editor.hpp"
#include "games/game_export.hpp"

namespace fb {

/// Opens the dialog on the game that is most likely meant.
void askToExportForGame(Editor& editor, GameEngine engine);
/// Shows the file dialog, and then returns to that of the export.
void browseForGame(Editor& editor, GameEngine engine, const Path& folder);
/// Writes all or nothing into the game that `folder` is in, remembers the export, and shows the lines to paste.
void exportForGame(Editor& editor, GameEngine engine, const Path& folder, GameExportChoices choices);

/// What `GameExportDone` shows.
struct GameExportReport {
  GameExport plan;
  GameExportChoices choices;
  std::vector<std::string> notes;
};

}  // namespace fb
