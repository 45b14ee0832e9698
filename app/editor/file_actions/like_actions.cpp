#include "editor/file_actions/like_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "import/like/like.hpp"

namespace fb {
namespace {

/// Returns the answer that fills the blank frames from the open project's own sheets.
Question::Answer answerToShareSheets(const Editor& editor, const ImportedLike& like) {
  Project project = like.imported.project;
  SheetPixels pixels;
  for (const SheetId sheet : like.notReplaced)
    pixels[shareSheet(project, editor.project(), sheet)] = editor.document().pixelsOf(sheet);
  const std::string first = sheetName(*editor.project().findSheet(like.notReplaced.front()));
  const std::size_t more = like.notReplaced.size() - 1;
  return {more == 0 ? "Use " + first : fmt::format("Use {} and {} more", first, more),
          [project, pixels](Editor& e) { e.edit("Share sheets", [&](Project& edited) { edited = project; }, pixels); }};
}

Question questionAboutNotes(const Editor& editor, const ImportedLike& like) {
  constexpr std::size_t mostLines = 8;
  const std::span notes = like.imported.notes;
  Question question{fmt::format("Not everything of “{}” fits", editor.document().name()),
                    fmt::format("• {}", fmt::join(notes.first(std::min(notes.size(), mostLines)), "\n• ")),
                    {{"OK", {}}}};
  if (notes.size() > mostLines)
    question.text += fmt::format("\nand {} more. F7 lists the frames.", notes.size() - mostLines);
  if (!like.notReplaced.empty()) question.answers = {answerToShareSheets(editor, like), {"Leave them blank", {}}};
  return question;
}

/// If a question is open already, this one follows its answer.
void offerToTurnCharacter(Editor& editor) {
  if (auto* open = std::get_if<Question>(&editor.dialog)) {
    for (Question::Answer& answer : open->answers) {
      answer.action = [first = answer.action](Editor& e) {
        if (first) first(e);
        offerToTurnCharacter(e);
      };
    }
    return;
  }
  const char* way = editor.project().facesLeft ? "right" : "left";
  editor.dialog = Question{fmt::format("Does “{}” face {}?", editor.document().name(), way),
                           "It seems to face the other way than its model. If so, its clips are mirrored, and the "
                           "pivots, boxes, points and root motion are turned to fit.",
                           {{fmt::format("It faces {}", way), toggleFacesLeft}, {"Leave it", {}}}};
}

void startCharacter(Editor& editor, const ImportedLike& like) {
  const Imported& imported = like.imported;
  const std::string model = editor.document().name();
  const Path modelFile = editor.document().file();
  Dialog notes = imported.notes.empty() ? Dialog() : questionAboutNotes(editor, like);
  Document document(imported.project, {}, imported.pixels);
  document.markUnsaved();
  editor.openSession(std::move(document));
  editor.session().detections = imported.detections;
  editor.view().madeLike = modelFile;
  editor.view().takenOver = imported.project;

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
  editor.dialog = std::move(notes);
  if (like.seemsTurned) offerToTurnCharacter(editor);
}

}  // namespace

void askForCharacterLikeThis(Editor& editor) {
  const char* what = editor.project().sheets.size() > 1 ? "sheet, or the folder of sheets," : "sheet";
  const std::string title = fmt::format("Choose the {} of a character like “{}”", what, editor.document().name());
  editor.dialog = requestForArt(editor, title, "Make", newCharacterLikeThis);
}

void offerCharacterLikeThis(const Editor& editor, Question& question, const std::vector<Path>& files) {
  if (editor.document().baked().clips.empty()) return;
  question.text += " A new character like this one gets the same clips, boxes and states.";
  question.answers.insert(question.answers.end() - 2,
                          {"New character like this", [files](Editor& e) { newCharacterLikeThis(e, files); }});
}

void newCharacterLikeThis(Editor& editor, const std::vector<Path>& files) {
  editor.session().endGesture();
  const auto make = [files, model = editor.project(),
                     pixels = editor.document().pixels()](const Progress& progress) -> Action {
    auto like = importLike(model, pixels, files, {}, progress);
    if (!like) return fileErrorAction("Could not make the character", like.error());
    return [like = std::move(*like)](Editor& e) {
      confirmUnsavedChanges(e, [like](Editor& confirmed) { startCharacter(confirmed, like); });
    };
  };
  editor.runJob("Making the character", make);
}

}  // namespace fb
