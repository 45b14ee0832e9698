// What the editor can ask the user. The interface draws these; tests answer them directly.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "editor/jobs/action.hpp"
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

struct RevisedArt;
/// Shows old art beside new. The last undo step has already applied the revision, so closing the dialog accepts it.
struct RevisionReview {
  std::shared_ptr<const RevisedArt> art;
};

using Dialog = std::variant<std::monostate, PickRequest, ShortcutsRequest, Question, FileRequest, DirectionsRequest,
                            RevisionReview, ExportRequest>;

}  // namespace fb
