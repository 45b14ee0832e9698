#include "editor/commands/command_palette.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/undo_actions.hpp"
#include "editor/commands/commands.hpp"
#include "editor/editor.hpp"
#include "edits/directions.hpp"

namespace fb {

void showPalette(Editor& editor) {
  PickRequest request{.hint = "Type a command, a clip or a state"};
  for (const Command& each : commands()) {
    if (each.menu.empty()) continue;
    request.choices.push_back({std::string(each.title), std::string(each.menu), shortcutName(each.shortcut),
                               each.isEnabled(editor) ? Action(each.run) : Action()});
  }
  for (const Shared<Clip>& clip : editor.project().clips) {
    if (isListed(*clip))
      request.choices.push_back(
          {listedName(*clip), "Go to clip", "", [id = clip->id](Editor& e) { selectClip(e, id); }});
  }
  for (const State& state : editor.project().machine->states) {
    request.choices.push_back({state.name, "Go to state", "", [id = state.id](Editor& e) {
                                 showWorkspace(e, WorkspaceId::States);
                                 selectState(e, id);
                               }});
  }
  editor.dialog = std::move(request);
}

void showHistory(Editor& editor) {
  editor.session().endGesture();
  const UndoHistory& history = editor.document().history();
  PickRequest request{.hint = "History: go to a step, the newest first",
                      .first = history.steps().size() - 1 - history.position()};
  for (std::size_t step = history.steps().size(); step-- > 0;) {
    const char* standing = step > history.position() ? "undone" : "";
    request.choices.push_back({step == 0 ? "The beginning" : history.steps()[step].name, std::to_string(step),
                               step == history.position() ? "now" : standing,
                               [step](Editor& e) { goToStep(e, step); }});
  }
  editor.dialog = std::move(request);
}

std::vector<const PickRequest::Choice*> matchingChoices(const PickRequest& request, std::string_view typed) {
  const std::string wanted = lowerAscii(trimmed(typed));
  const std::vector<std::string_view> words = split(wanted, ' ');
  std::vector<const PickRequest::Choice*> matches;
  for (const PickRequest::Choice& choice : request.choices) {
    const std::string text = lowerAscii(fmt::format("{} {}", choice.title, choice.group));
    if (std::ranges::all_of(words, [&](std::string_view word) { return text.contains(word); }))
      matches.push_back(&choice);
  }
  std::ranges::stable_sort(matches, std::greater(), [&](const PickRequest::Choice* choice) {
    const std::string title = lowerAscii(choice->title);
    return std::tuple(static_cast<bool>(choice->action), title == wanted, title.starts_with(wanted));
  });
  return matches;
}

}  // namespace fb
