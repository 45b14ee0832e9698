// What the editor can ask the user. The interface draws these; tests answer them directly.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "editor/jobs/action.hpp"
#include "games/finding/game_engine.hpp"
#include "model/project.hpp"

namespace fb {

struct Question {
  struct Answer {
    std::string label;
    Action action;  ///< Empty if the answer only closes the dialog.
  };
  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< Enter chooses the first, and Escape none.
  bool isError = false;
};

struct FileRequest {
  std::string title;
  std::string verb;
  Path folder;
  std::vector<std::string> extensions;  ///< When saving, the first is added to a name without it.
  std::string saveAs;                   ///< The name to suggest for saving. Empty when opening files.
  std::function<void(Editor&, const std::vector<Path>&)> then;
  bool takesFolder = false;
  bool choosesFolder = false;  ///< It asks for a folder, and lists files only to help in finding it.
  bool takesSeveral = false;
  bool usesOwnBrowser = false;  ///< Even where the system has a dialog for files.
};

/// Asks which way the rows of these cells face.
struct DirectionsRequest {
  std::vector<CellRef> cells;
};

/// Asks for one entry of a list, which the user narrows by typing.
struct PickRequest {
  struct Choice {
    std::string title, group, note;
    Action action;  ///< Empty while it cannot be chosen.
  };
  std::string hint;
  std::vector<Choice> choices;
  std::size_t first = 0;
};

struct ShortcutsRequest {};
struct ExportRequest {};

/// Asks for the game to export into.
struct GameExportRequest {
  GameEngine engine = GameEngine::Godot;
  Path folder;                ///< The one to suggest. It may be empty.
  bool isGodotsLast = false;  ///< It comes from Godot's own list, not from the user.
};

struct GameExportReport;
/// Shows the lines to paste into the game.
struct GameExportDone {
  std::shared_ptr<const GameExportReport> report;
};

struct RevisedArt;
/// Shows old art beside new. The last undo step has already applied the revision, so closing the dialog accepts it.
struct RevisionReview {
  std::shared_ptr<const RevisedArt> art;
};

using Dialog = std::variant<std::monostate, PickRequest, ShortcutsRequest, Question, FileRequest, DirectionsRequest,
                            RevisionReview, ExportRequest, GameExportRequest, GameExportDone>;

}  // namespace fb
