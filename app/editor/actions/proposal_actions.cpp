#include "editor/actions/proposal_actions.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "revision/new_drawings.hpp"

namespace fb {
namespace {

void searchForMarks(Editor& editor, std::function<void(Editor&, std::vector<LikelyMark>)> then) {
  const MarkOffer::Work search = editor.session().markOffer.search(editor.document(), editor.session().shownParts());
  editor.runJob("Finding boxes and footsteps", [search, then = std::move(then)](const Progress& progress) -> Action {
    auto marks = search(progress);
    if (!marks) return errorAction("Could not find boxes and footsteps", marks.error());
    return [then, found = std::move(*marks)](Editor& e) { then(e, found); };
  });
}

}  // namespace

void showProposedClip(Editor& editor, int index) {
  editor.session().proposals.show(index);
  pickCells(editor, {});
}

void takeProposal(Editor& editor) {
  ClipsToName taken;
  const std::size_t first = editor.project().clips.size();
  editor.edit("Take proposed clips",
              [&](Project& project) { taken = editor.session().proposals.take(project, editor.document()); });
  if (taken.clips.empty() && editor.project().clips.size() > first)
    selectClip(editor, editor.project().clips[first]->id);
  editor.session().proposals.guessedNames.insert(taken.guessed.begin(), taken.guessed.end());
  editor.view().tool = SheetTool::Pick;  // The mending is done, and the next click must not undo it.
  startNaming(editor, taken.clips);
}

bool showsMarkOffer(const Editor& editor) {
  return editor.session().markOffer.isOpen() && editor.view().workspace == WorkspaceId::Animate &&
         editor.view().renaming == ClipId::None && !editor.proposal() && editor.session().watch.newFiles().empty() &&
         countNewDrawings(editor.project()) == 0;
}

void takeMarkOffer(Editor& editor) {
  // What shows may be an edit behind.
  searchForMarks(editor, [](Editor& e, std::vector<LikelyMark> marks) {
    MarkOffer& offer = e.session().markOffer;
    std::erase_if(marks, [&](const LikelyMark& mark) { return !offer.isTicked(mark.need.second); });
    if (!e.edit("Take proposed boxes and events", [&](Project& project) { addLikelyMarks(project, marks); })) return;
    offer.noteTaken();
    e.preferences.showsMarks = true;
    e.showNotice("Added. Drag a box in the preview to change it, or its ends under the timeline.");
  });
}

void reopenMarkOffer(Editor& editor) {
  editor.view().workspace = WorkspaceId::Animate;
  editor.session().markOffer.reopen(editor.document());
  searchForMarks(editor, [](Editor& e, const std::vector<LikelyMark>& marks) {
    if (marks.empty())
      e.showNotice(
          "There is nothing to propose. It takes a clip named like run, walk or attack that has no boxes yet.");
  });
}

}  // namespace fb
