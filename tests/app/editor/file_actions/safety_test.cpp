// No kill or second editor loses work.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

#include "app/editor/file_actions/safety_fixture.hpp"
#include "editor/actions/undo_actions.hpp"
#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/loop/advance.hpp"
#include "edits/clip_edits.hpp"
#include "model/part_art.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST_F(Safety, UntitledWorkIsOfferedAfterAKill) {
  auto editor = start({image});
  addNamed(*editor, "precious");
  pass(*editor, 500ms);
  editor.reset();
  editor = start();
  answer(*editor, "Recover");
  EXPECT_NE(editor->project().findClip("precious"), nullptr);
  EXPECT_TRUE(editor->document().unsaved());
  EXPECT_TRUE(editor->document().file().empty());
  EXPECT_NE(editor->document().pixelsOf(editor->selection().sheet), nullptr);
}

TEST_F(Safety, RecoveredWorkSavesToItsFileAndIsThenNotOffered) {
  auto editor = start({file});
  addNamed(*editor, "precious");
  pass(*editor, 500ms);
  editor.reset();
  editor = start();
  answer(*editor, "Recover");
  save(*editor);
  editor.reset();
  EXPECT_NE(loadProject(file)->findClip("precious"), nullptr);
  EXPECT_FALSE(start()->isModalOpen());
}

TEST_F(Safety, TwoEditorsKeepTheirWorkApart) {
  auto first = start({image});
  addNamed(*first, "one");
  pass(*first, 500ms);
  const auto second = start({image});
  EXPECT_FALSE(second->isModalOpen());
  addNamed(*second, "two");
  pass(*second, 500ms);
  askToQuit(*second);
  answer(*second, "Don’t save");
  pass(*first, 500ms);
  first.reset();
  const auto third = start();
  answer(*third, "Recover");
  EXPECT_NE(third->project().findClip("one"), nullptr);
  EXPECT_FALSE(start()->isModalOpen());
}

TEST_F(Safety, AProjectThatChangesOnDiskIsReloaded) {
  const auto editor = start({file});
  changeOnDisk();
  pass(*editor, 1s);
  EXPECT_NE(editor->project().findClip("theirs"), nullptr);
  EXPECT_FALSE(editor->document().unsaved());
}

TEST_F(Safety, WithUnsavedEditsItAsksAndNeverOverwritesInSilence) {
  const auto editor = start({file});
  addNamed(*editor, "mine");
  changeOnDisk();
  pass(*editor, 1s);
  answer(*editor, "Keep mine");
  save(*editor);
  EXPECT_NE(loadProject(file)->findClip("theirs"), nullptr);
  answer(*editor, "Overwrite");
  EXPECT_NE(loadProject(file)->findClip("mine"), nullptr);
}

TEST_F(Safety, UndoBringsBackWhatAReloadReplaced) {
  const auto editor = start({file});
  addNamed(*editor, "mine");
  changeOnDisk();
  pass(*editor, 1s);
  answer(*editor, "Reload");
  EXPECT_EQ(editor->project().findClip("mine"), nullptr);
  editor->session().jumpTo(editor->document().history().position() - 1);
  EXPECT_NE(editor->project().findClip("mine"), nullptr);
}

TEST_F(Safety, StepsFromBeforeAReloadFollowTheArtThatCameWithIt) {
  const auto editor = start({file});
  save(*editor);
  addNamed(*editor, "mine");
  addNamed(*editor, "later");
  const Bitmap old = support::figureSheet(4, 2);
  Bitmap rowsSwapped(old.size());
  for (int y = 0; y < 32; ++y) std::ranges::copy_n(&old.at(0, y), 64, &rowsSwapped.at(0, (y + 16) % 32));
  support::writeSheet(image, rowsSwapped);
  Project theirs = loadProject(file).value();
  relinkProject(theirs).value();
  saveProject(theirs, file).value();
  pass(*editor, 1s);
  answer(*editor, "Reload");
  const auto cellOf = [&](const char* clip) { return editor->project().findClip(clip)->motion.frames[0].cell.key; };
  for (const auto& step : {undo, undo, redo}) {
    editor->perform(step);
    pass(*editor, 1s);
    EXPECT_EQ(cellOf("first"), (CellKey{1, 0}));
    EXPECT_EQ(cellOf("mine"), (CellKey{1, 1}));
  }
}

TEST_F(Safety, AProjectWhoseFileIsGoneIsUnsavedUntilItIsBack) {
  const auto editor = start({file});
  pass(*editor, 1s);
  std::filesystem::rename(file, folder / "aside");
  pass(*editor, 1s);
  EXPECT_TRUE(editor->document().unsaved());
  EXPECT_THAT(editor->notice->text, HasSubstr("no longer on disk"));
  std::filesystem::rename(folder / "aside", file);
  pass(*editor, 1s);
  EXPECT_FALSE(editor->document().unsaved());

  std::filesystem::remove(file);
  closeProject(*editor);  // No poll has seen it yet.
  answer(*editor, "Save");
  EXPECT_NE(loadProject(file)->findClip("first"), nullptr);
}

TEST_F(Safety, AConflictedFileIsNamedAndTheOpenProjectStays) {
  const auto editor = start({file});
  support::writeText(file, "{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}\n");
  pass(*editor, 1s);
  EXPECT_THAT(std::get<Question>(editor->dialog).text, HasSubstr("conflict"));
  EXPECT_NE(editor->project().findClip("first"), nullptr);
  EXPECT_TRUE(editor->document().unsaved());
  editor->dialog = {};
  support::writeText(file, projectToText({}, file));
  pass(*editor, 1s);
  EXPECT_TRUE(editor->project().clips.empty());
}

TEST_F(Safety, ASavedSampleGetsItsOwnImages) {
  const auto editor = start({support::sourceFile("samples/ball/ball.flipbook")});
  save(*editor);
  const FileRequest request = std::get<FileRequest>(std::exchange(editor->dialog, {}));
  request.then(*editor, {folder / "mine/ball.flipbook"});
  EXPECT_EQ(loadProject(folder / "mine/ball.flipbook")->sheets[0]->image, folder / "mine/ball.png");
  EXPECT_TRUE(readImage(folder / "mine/ball.png"));
}

TEST_F(Safety, ASavedSampleGetsItsOwnParts) {
  const auto editor = start({support::sourceFile("samples/knight/knight.flipbook")});
  save(*editor);
  const FileRequest request = std::get<FileRequest>(std::exchange(editor->dialog, {}));
  request.then(*editor, {folder / "knight.flipbook"});
  const std::vector<Path> parts = partFiles(loadProject(folder / "knight.flipbook").value());
  ASSERT_FALSE(parts.empty());
  for (const Path& part : parts) EXPECT_TRUE(part.parent_path() == folder.path() && readImage(part)) << part;
}

}  // namespace
}  // namespace fb
