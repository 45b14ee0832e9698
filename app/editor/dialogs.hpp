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
    Action action;  ///< May be empty.
  };
  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< Enter gives the first; Escape gives none.
  bool isError = false;
};

struct FileRequest {
  std::string title;
  std::string verb;
  Path folder;
  std::vector<std::string> extensions;  ///< When saving, the first is added to a name without it.
  std::string saveAs;                   ///< The name to offer; empty to choose files that exist.
  std::function<void(Editor&, const std::vector<Path>&)> then;
  bool takesFolder = false;
};

/// Which way the rows of these cells face.
struct DirectionsRequest {
  std::vector<CellRef> cells;
};

/// One of many things, to be found by typing.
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
/// Old art beside new. The clips have followed already, in the last undo step, so closing it accepts.
struct RevisionReview {
  std::shared_ptr<const RevisedArt> art;
};

using Dialog = std::variant<std::monostate, PickRequest, ShortcutsRequest, Question, FileRequest, DirectionsRequest,
                            RevisionReview, ExportRequest>;

}  // namespace fb
