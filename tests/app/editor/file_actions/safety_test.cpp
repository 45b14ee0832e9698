// No kill, full disk or second editor loses work.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <random>
#include <thread>

#include "editor/actions/undo_actions.hpp"
#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/loop/advance.hpp"
#include "edits/clip_edits.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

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
    for (; time > 0ms; time -= 50ms) advanceEditor(editor, 50ms);
    while (editor.isWorking()) advanceEditor(editor, 1ms);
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

TEST_F(Safety, AFullDiskLeavesTheOldFilesAndSaysSo) {
  const auto editor = start({file});
  const ExportTarget target{.file = folder / "game/hero.json", .pack = PackOptions{}};
  addExport(*editor, target);
  const auto contents = [&] {
    std::map<Path, std::string> all{{file, support::readText(file)}};
    for (const auto& entry : std::filesystem::directory_iterator(folder / "game"))
      all[entry] = support::readText(entry);
    return all;
  };
  const auto before = contents();
  for (int i = 0; i < 40; ++i) addNamed(*editor, "more");

  // The image still fits, and the text no longer does.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{1000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  exportAll(*editor);
  const Dialog ofExport = std::exchange(editor->dialog, {});
  save(*editor);
  setrlimit(RLIMIT_FSIZE, &usual);

  EXPECT_THAT(std::get<Question>(ofExport).text, HasSubstr("hero.json: cannot be written"));
  EXPECT_THAT(std::get<Question>(editor->dialog).text, HasSubstr("hero.flipbook: cannot be written"));
  EXPECT_EQ(contents(), before);
  EXPECT_TRUE(editor->document().unsaved());
}

TEST_F(Safety, SavingKeepsALinkAndTheMode) {
  using std::filesystem::perms;
  const perms mode = perms::owner_read | perms::owner_write | perms::group_read;
  permissions(file, mode);
  create_symlink(file, folder / "link.flipbook");
  const auto editor = start({folder / "link.flipbook"});
  addNamed(*editor, "more");
  save(*editor);
  EXPECT_TRUE(is_symlink(folder / "link.flipbook"));
  EXPECT_EQ(status(file).permissions(), mode);
  EXPECT_NE(loadProject(file)->findClip("more"), nullptr);
}

TEST_F(Safety, ASavedSampleGetsItsOwnImages) {
  const auto editor = start({support::sourceFile("samples/ball/ball.flipbook")});
  save(*editor);
  const FileRequest request = std::get<FileRequest>(std::exchange(editor->dialog, {}));
  request.then(*editor, {folder / "mine/ball.flipbook"});
  EXPECT_EQ(loadProject(folder / "mine/ball.flipbook")->sheets[0]->image, folder / "mine/ball.png");
  EXPECT_TRUE(readImage(folder / "mine/ball.png"));
}

TEST_F(Safety, TwoHundredKillsWhileEditingAndSavingEachLeaveAProjectThatOpens) {
  std::mt19937 random(8);
  std::set<std::string> namesSeen;
  for (int round = 0; round < 200; ++round) {
    std::array<int, 2> started{};
    ASSERT_EQ(pipe(started.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      const auto editor = start({file});
      editor->dialog = {};
      close(started[1]);
      for (int step = 0;; ++step) {
        // Two parts of the file change together, so a mix of old and new would show.
        editor->edit("Rename", [&](Project& project) {
          project.dismissed = {project.clips[0].edit().name = fmt::format("{} {}", round, step)};
        });
        advanceEditor(*editor, Recovery::delay);
        save(*editor);
      }
    }
    close(started[1]);
    char nothing = 0;
    EXPECT_EQ(read(started[0], &nothing, 1), 0);
    close(started[0]);
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 40'000));
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

    const auto project = loadProject(file);
    ASSERT_TRUE(project) << describe(project.error());
    const std::string name = project->clips[0]->name;
    ASSERT_TRUE(name == "first" || project->dismissed == std::vector{name});
    namesSeen.insert(name);
    if (const auto slot = RecoverySlot::findAbandoned(folder / "recovery")) {
      ASSERT_TRUE(slot->project());
      slot->discard();
    }
  }
  EXPECT_GT(namesSeen.size(), 5U) << "the kills came before any save";
}

}  // namespace
}  // namespace fb
