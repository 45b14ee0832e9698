#include "editor/file_actions/reload_actions.hpp"

#include <fmt/format.h>

#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"

namespace fb {
namespace {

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

void followProjectFile(Editor& editor) {
  editor.session().lookAtFile();
  if (editor.document().fileState() == FileState::Gone) {
    editor.showProblem(
        fmt::format("{} is no longer on disk. Save to write it again.", utf8(editor.document().file().filename())));
  }
  if (editor.document().fileState() != FileState::Changed) return;
  if (!editor.document().hasEdits()) {
    reloadProject(editor);
    return;
  }
  editor.dialog = Question{.title = fmt::format("{} has changed on disk", utf8(editor.document().file().filename())),
                           .text = "You have unsaved changes too. If you reload, Undo brings them back.",
                           .answers = {{"Keep mine", {}}, {"Reload", reloadProject}}};
}

}  // namespace fb
