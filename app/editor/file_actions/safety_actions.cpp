#include "editor/file_actions/safety_actions.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/file_actions/save_actions.hpp"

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

/// Reloading is an undo step, so that unsaved edits can be restored.
void applyStoredProject(Editor& editor, const StoredProject& stored) {
  loadArtThen(editor, stored.project, [stored](Editor& e, const SheetPixels& pixels) {
    e.session().reload(stored, pixels);
    e.showNotice(fmt::format("Reloaded {}, which changed on disk. Undo goes back.", utf8(stored.file.path.filename())));
  });
}

void reloadProject(Editor& editor) {
  readProjectThen(editor, editor.document().file(), "The project has changed on disk, and cannot be read",
                  applyStoredProject);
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
        "Unsaved work was left, but cannot be read", describe(project.error()), {{"Later", {}}, discard}, true};
    return;
  }
  const Action recover = [slot, project](Editor& e) { recoverFrom(e, slot, *project); };
  editor.dialog = Question{
      .title = fmt::format("Recover “{}”?", projectName(*project, slot->origin().path)),
      .text =
          fmt::format("Flipbook ended before this work was saved. It has {}.", counted(project->clips.size(), "clip")),
      .answers = {{"Recover", [recover](Editor& e) { confirmUnsavedChanges(e, recover); }}, {"Later", {}}, discard}};
}

void followProjectFile(Editor& editor) {
  if (!editor.document().stored().hasChanged()) return;
  if (!editor.document().unsaved()) {
    reloadProject(editor);
    return;
  }
  editor.dialog = Question{.title = fmt::format("{} has changed on disk", utf8(editor.document().file().filename())),
                           .text = "You have unsaved changes too. If you reload, Undo brings them back.",
                           .answers = {{"Keep mine", {}}, {"Reload", reloadProject}}};
}

}  // namespace fb
