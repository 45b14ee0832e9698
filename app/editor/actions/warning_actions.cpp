#include "editor/actions/warning_actions.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/sheet_actions.hpp"

namespace fb {

void goToWarning(Editor& editor, const Warning& warning) {
  const Warning::Place& place = warning.place;
  editor.view().showsWarnings = true;
  editor.view().visitedWarning = warning.key();
  const bool inGraph = place.state != StateId::None || place.transition != TransitionId::None;
  showWorkspace(editor, inGraph ? WorkspaceId::States : WorkspaceId::Animate);
  if (place.state != StateId::None) selectState(editor, place.state);
  if (place.transition != TransitionId::None) selectTransition(editor, place.transition);
  if (editor.project().findClip(place.clip)) {
    selectClip(editor, place.clip);
    if (const auto frame = frameIndex(*editor.motion(), place.frame)) {
      editor.view().allDirections = editor.playback().playing = false;
      clickFrame(editor, *frame, false, false);
    }
  }
  if (place.sheet != SheetId::None) showSheet(editor, place.sheet);
}

void fixWarning(Editor& editor, const Warning& warning) { editor.edit(warning.fix->title, warning.fix->apply); }

void dismissWarning(Editor& editor, const Warning& warning) {
  editor.edit("Dismiss warning", [&](Project& project) { project.dismissed.push_back(warning.key()); });
}

const Warning* visitedWarning(const Editor& editor) {
  const auto found = std::ranges::find(editor.session().warnings(), editor.view().visitedWarning, &Warning::key);
  return found == editor.session().warnings().end() ? nullptr : &*found;
}

void goToNextWarning(Editor& editor) {
  const std::vector<Warning>& all = editor.session().warnings();
  const Warning* last = visitedWarning(editor);
  goToWarning(editor, last && last != &all.back() ? last[1] : all.front());
}

}  // namespace fb
