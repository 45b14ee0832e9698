#include "editor/actions/undo_actions.hpp"

#include "import/sheet_loading.hpp"

namespace fb {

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
    if (!message.empty()) e.showNotice(message);
  };
  const Document& document = editor.document();
  const std::vector<Shared<Sheet>> unread = document.sheetsToLoad(document.history().steps()[step].project);
  if (unread.empty()) return jump(editor, {});
  editor.runJob("Reading " + sheetName(*unread.front()), [unread, jump](const Progress& progress) -> Action {
    SheetPixels pixels;
    for (std::size_t i = 0; i < unread.size(); ++i)
      pixels[unread[i]->id] = loadSheetPixels(*unread[i], progressOfItem(progress, i, unread.size())).value_or(nullptr);
    return [pixels, jump](Editor& e) { jump(e, pixels); };
  });
}

}  // namespace fb
