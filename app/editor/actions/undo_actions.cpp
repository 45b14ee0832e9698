#include "editor/actions/undo_actions.hpp"

#include "base/cancellation.hpp"
#include "edits/drawings.hpp"
#include "import/sheet_loading.hpp"
#include "revision/relink.hpp"

namespace fb {
namespace {

/// Makes a step from before a reload follow the art that came with the reload. Returns the pixels that it then shows.
SheetPixels followArtSince(Project& project, const SheetPixels& oldArt) {
  SheetPixels pixels;
  for (const auto& [id, old] : oldArt) {
    if (project.findSheet(id) == nullptr) continue;
    const auto reloaded = reloadSheet(*project.findSheet(id));
    if (!reloaded) continue;
    pixels[id] = reloaded->pixels;
    Project remembering = project;
    rememberDrawings(remembering, id, *old);
    if (const auto revision = findRevision(*remembering.findSheet(id), *reloaded)) applyRevision(project, *revision);
  }
  return pixels;
}

}  // namespace

void undo(Editor& editor) {
  editor.session().endGesture();
  const UndoHistory& history = editor.document().history();
  goToStep(editor, history.position() - 1, "Undid: " + history.steps()[history.position()].name);
}

void redo(Editor& editor) {
  const UndoHistory& history = editor.document().history();
  goToStep(editor, history.position() + 1, "Redid: " + history.steps()[history.position() + 1].name);
}

void goToStep(Editor& editor, std::size_t step, const std::string& message) {
  const auto jump = [step, message](Editor& e, const SheetPixels& pixels) {
    e.session().jumpTo(step, pixels);
    if (message.empty()) return;
    e.showNotice(message);
    e.notice->trueAt = e.document().changeCount();
  };
  const Document& document = editor.document();
  const UndoHistory::Step& target = document.history().steps()[step];
  const std::vector<Shared<Sheet>> unread = document.sheetsToLoad(target.project);
  if (unread.empty() && target.note.oldArt.empty()) return jump(editor, {});
  editor.runJob("Reading the art", [step, target, unread, jump](const Progress& progress) -> Action {
    Project project = target.project;
    SheetPixels pixels;
    if (!tryToFinish(progressPart(progress, 0, 0.5), [&] { pixels = followArtSince(project, target.note.oldArt); }))
      return {};
    for (std::size_t i = 0; i < unread.size(); ++i) {
      if (pixels.contains(unread[i]->id)) continue;
      const Progress reading = progressOfItem(progressPart(progress, 0.5, 1), i, unread.size());
      pixels[unread[i]->id] = loadSheetPixels(*unread[i], reading).value_or(nullptr);
    }
    return [step, project, pixels, jump](Editor& e) {
      e.session().updateStep(step, project);
      jump(e, pixels);
    };
  });
}

}  // namespace fb
