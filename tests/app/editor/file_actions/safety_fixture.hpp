// A saved project, and editors that work on it.
#pragma once

#include <thread>

#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/loop/advance.hpp"
#include "edits/clip_edits.hpp"
#include "storage/project_file.hpp"
#include "support/test_sheets.hpp"

namespace fb {

class Safety : public testing::Test {
 protected:
  Safety() {
    Project project;
    const SheetId sheet = addSheet(project, {.image = image, .size = {64, 32}, .grid = Grid{.cell = {16, 16}}});
    addClip(project, "first", std::vector<CellRef>{{sheet, {0, 0}}});
    saveProject(project, file).value();
  }

  std::unique_ptr<Editor> start(const std::vector<Path>& files = {}) const {
    auto editor = std::make_unique<Editor>(
        EditorPaths{folder / "settings.json", support::sourceFile("samples"), folder / "recovery"});
    openFiles(*editor, files);
    advanceEditor(*editor, {});
    return editor;
  }

  static void pass(Editor& editor, std::chrono::milliseconds time) {
    using namespace std::chrono_literals;
    for (; time > 0ms; time -= 50ms) advanceEditor(editor, 50ms);
    // The editor's time must not outrun the clock here, or a notice would pass while a job works.
    for (; editor.isWorking(); std::this_thread::sleep_for(1ms)) advanceEditor(editor, 1ms);
  }

  static void addNamed(Editor& editor, const std::string& name) {
    editor.edit("Add", [&](Project& project) {
      addClip(project, name, std::vector<CellRef>{{project.sheets[0]->id, {0, 1}}});
    });
  }

  static void answer(Editor& editor, const std::string& label) {
    const Question question = std::get<Question>(std::exchange(editor.dialog, {}));
    const auto chosen = std::ranges::find(question.answers, label, &Question::Answer::label);
    ASSERT_NE(chosen, question.answers.end()) << question.title;
    if (chosen->action) editor.perform(chosen->action);
  }

  void changeOnDisk() const {
    const auto other = std::make_unique<Editor>(EditorPaths{folder / "settings.json"});
    openFiles(*other, {file});
    addNamed(*other, "theirs");
    save(*other);
  }

  support::TempFolder folder;
  Path image = support::writeSheet(folder / "hero.png", support::figureSheet(4, 2)), file = folder / "hero.flipbook";
};

}  // namespace fb
