#include "editor/file_actions/recovery_actions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/words/path_words.hpp"

namespace fb {
namespace {

void recoverFrom(Editor& editor, const std::shared_ptr<RecoverySlot>& slot, const Project& project) {
  loadArtThen(editor, project, [slot, project, origin = slot->origin()](Editor& e, const SheetPixels& pixels) {
    Document recovered(project, origin, pixels);
    recovered.markUnsaved();
    e.openSession(std::move(recovered));
    e.session().recovery.adopt(slot);
    e.showNotice("Recovered. It is not saved yet.");
  });
}

}  // namespace

void offerRecovery(Editor& editor) {
  const auto slot = RecoverySlot::findAbandoned(editor.paths().recovery);
  if (!slot) return;
  const Question::Answer discard{"Discard it", [slot](Editor& e) {
                                   slot->discard();
                                   offerRecovery(e);
                                 }};
  const auto project = slot->project();
  if (!project) {
    editor.dialog = Question{
        "Unsaved work was left, but cannot be read", shownError(project.error()), {{"Later", {}}, discard}, true};
    return;
  }
  const Action recover = [slot, project](Editor& e) { recoverFrom(e, slot, *project); };
  editor.dialog = Question{
      .title = fmt::format("Recover “{}”?", projectName(*project, slot->origin().path)),
      .text =
          fmt::format("Flipbook ended before this work was saved. It has {}.", counted(project->clips.size(), "clip")),
      .answers = {{"Recover", [recover](Editor& e) { confirmUnsavedChanges(e, recover); }}, {"Later", {}}, discard}};
}

}  // namespace fb
