#include "editor/file_actions/like_actions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "import/like/like.hpp"

namespace fb {
namespace {

void showLikeNotes(Editor& editor, const std::string& model, std::span<const std::string> notes) {
  constexpr std::size_t mostLines = 10;
  std::string text = fmt::format("• {}", fmt::join(notes.first(std::min(notes.size(), mostLines)), "\n• "));
  if (notes.size() > mostLines) text += fmt::format("\nand {} more. F7 lists the frames.", notes.size() - mostLines);
  editor.dialog = Question{fmt::format("Not everything of “{}” fits", model), std::move(text), {{"OK", {}}}};
}

void startCharacter(Editor& editor, const ImportedLike& like) {
  const Imported& imported = like.imported;
  const std::string model = editor.document().name();
  const Path modelFile = editor.document().file();
  Document document(imported.project, {}, imported.pixels);
  document.markUnsaved();
  editor.openSession(std::move(document));
  editor.session().detections = imported.detections;
  editor.view().madeLike = modelFile;

  const bool isSure = std::ranges::all_of(imported.detections, [](const auto& each) { return each.second.sure; });
  const Project& project = imported.project;
  if (!isSure) {
    showSheet(editor, project.sheets.front()->id);
  } else if (!project.machine->states.empty()) {
    showWorkspace(editor, WorkspaceId::States);
  }
  std::string text = fmt::format("Made “{}” like “{}”.", editor.document().name(), model);
  if (!like.leftBehind.empty()) text += fmt::format(" Not taken: {}.", like.leftBehind);
  if (!isSure) text += " Check its cells.";
  if (isSure && like.leftBehind.empty())
    editor.showNotice(text);
  else
    editor.showProblem(text);
  if (!imported.notes.empty()) showLikeNotes(editor, model, imported.notes);
}

}  // namespace

void askForCharacterLikeThis(Editor& editor) {
  const std::size_t sheets = editor.project().sheets.size();
  const std::string title =
      fmt::format("Choose {} of a character like “{}”", sheets > 1 ? "the " + counted(sheets, "sheet") : "the sheet",
                  editor.document().name());
  editor.dialog = FileRequest{title, "Make", startFolder(editor), importExtensions(), "", newCharacterLikeThis, true};
}

void newCharacterLikeThis(Editor& editor, const std::vector<Path>& files) {
  editor.session().endGesture();
  const auto make = [files, model = editor.project(),
                     pixels = editor.document().pixels()](const Progress& progress) -> Action {
    auto like = importLike(model, pixels, files, {}, progress);
    if (!like) return errorAction("Could not make the character", like.error());
    return [like = std::move(*like)](Editor& e) {
      confirmUnsavedChanges(e, [like](Editor& confirmed) { startCharacter(confirmed, like); });
    };
  };
  editor.runJob("Making the character", make);
}

}  // namespace fb
