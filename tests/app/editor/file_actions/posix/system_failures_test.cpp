// A full disk and real kills, which are made with limits, `fork` and signals.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "app/editor/file_actions/safety_fixture.hpp"
#include "editor/file_actions/export_actions.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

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
