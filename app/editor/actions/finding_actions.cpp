#include "editor/actions/finding_actions.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/sheet_actions.hpp"

namespace fb {

void goToFinding(Editor& editor, const Finding& finding) {
  const Finding::Place& place = finding.place;
  editor.view().checking = true;
  editor.view().visitedFinding = finding.key();
  const bool inGraph = place.state != StateId::None || place.transition != TransitionId::None;
  showWorkspace(editor, inGraph ? WorkspaceId::States : WorkspaceId::Animate);
  if (place.state != StateId::None) selectState(editor, place.state);
  if (place.transition != TransitionId::None) selectTransition(editor, place.transition);
  if (editor.project().findClip(place.clip)) {
    selectClip(editor, place.clip);
    if (const auto frame = frameIndex(*editor.motion(), place.frame)) {
      editor.view().allSides = editor.playback().playing = false;
      clickFrame(editor, *frame, false, false);
    }
  }
  if (place.sheet != SheetId::None) showSheet(editor, place.sheet);
}

void fixFinding(Editor& editor, const Finding& finding) { editor.edit(finding.fix->title, finding.fix->apply); }

void dismissFinding(Editor& editor, const Finding& finding) {
  editor.edit("Dismiss warning", [&](Project& project) { project.dismissed.push_back(finding.key()); });
}

const Finding* visitedFinding(const Editor& editor) {
  const auto found = std::ranges::find(editor.session().findings(), editor.view().visitedFinding, &Finding::key);
  return found == editor.session().findings().end() ? nullptr : &*found;
}

void goToNextFinding(Editor& editor) {
  const std::vector<Finding>& all = editor.session().findings();
  const Finding* last = visitedFinding(editor);
  goToFinding(editor, last && last != &all.back() ? last[1] : all.front());
}

}  // namespace fb
