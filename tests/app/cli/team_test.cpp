// `add` and `merge`, as a team uses them with git.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_revisions.hpp"
#include "support/test_tools.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Team : public support::CliFixture {
 protected:
  void SetUp() override {
    support::writeSheet(image, support::sheetOf(support::firstFigures()));
    ASSERT_EQ(run({"new", image, "-o", project, "--clip", "idle=0-3"}), 0) << err;
  }

  /// Runs shell commands in the repository, with no configuration but its own. Their output is left in `err`.
  bool shell(const std::string& commands) {
    // `pwd` spells a folder of Windows without the colon that PATH cannot take.
    support::writeText(logs / "script",
                       R"(export HOME="$PWD" GIT_CONFIG_NOSYSTEM=1 PATH="$(cd "$1" && pwd):$PATH"; )" + commands);
    const std::vector<std::string> words{"sh", utf8(logs / "script"), utf8(Path(FLIPBOOK_CLI).parent_path())};
    const bool succeeded = support::exitCodeOf(words, logs / "log", folder.path()) == 0;
    err = support::readLog(logs / "log");
    return succeeded;
  }

  /// Sets git up with the manual's own lines, and leaves the branch `theirs` checked out.
  void startRepository() {
    const std::string manual = support::readText(support::sourceFile("docs/guides/team.md"));
    const std::size_t start = manual.find("```sh\n") + 6;
    ASSERT_TRUE(shell("git init -qb ours && git config user.name a && git config user.email a@example.com\n" +
                      manual.substr(start, manual.find("```", start) - start) +
                      "git add . && git commit -qm base && git checkout -qb theirs"))
        << err;
  }
  void switchToOurs() { ASSERT_TRUE(shell("git add . && git commit -qm theirs && git checkout -q ours")) << err; }
  bool mergeTheirs() { return shell("git add . && git commit -qm ours && git merge --no-edit theirs"); }

  std::vector<int> cellsOf(const char* clip) const {
    const Project saved = loadProject(project).value();
    std::vector<int> cells;
    for (const Frame& frame : saved.findClip(clip)->motion.frames)
      cells.push_back(cellNumber(*saved.findSheet(frame.cell.sheet), frame.cell.key).value_or(-1));
    return cells;
  }

  /// Writes an atlas of the first figures as Aseprite does, with `tags` as its `frameTags`.
  void writeAtlas(const std::vector<int>& figures, const std::string& tags) {
    support::writeSheet(folder / "art/atlas.png", support::sheetOf({figures}));
    std::string frames;
    for (std::size_t i = 0; i < figures.size(); ++i) {
      frames +=
          fmt::format(R"({}{{"filename": "{}", "frame": {{"x": {}, "y": 0, "w": 48, "h": 48}}, "duration": 100}})",
                      i > 0 ? "," : "", i, i * 48);
    }
    support::writeText(
        atlas, fmt::format(R"({{"frames": [{}], "meta": {{"image": "atlas.png", "frameTags": [{}]}}}})", frames, tags));
  }

  support::TempFolder folder, logs;
  std::string image = utf8(folder / "art/héro 1.png"), atlas = utf8(folder / "art/atlas.json");
  std::string project = utf8(folder / "cast/my hero.flipbook");
};

class TeamWithGit : public Team {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_TOOL("sh", "-c", "git --version");
    Team::SetUp();
  }
};

TEST_F(Team, AddCountsCellsThroughItsInputsOrElseThroughTheProject) {
  const std::string strip = utf8(support::writeSheet(folder / "art/hit.png", support::sheetOf({{20, 21}})));
  ASSERT_EQ(run({"add", project, strip, "--cell", "48x48", "--clip", "hit=1"}), 0) << err;
  EXPECT_EQ(out, project + ": added 1 sheet, 1 clip\n");
  ASSERT_EQ(run({"add", project, "--clip", "again=13"}), 0) << err;
  ASSERT_EQ(run({"add", project, strip, "--clip", "hit=1"}), 0) << err;
  EXPECT_THAT(err, HasSubstr("the new one is \"hit_2\""));
  const Project saved = loadProject(project).value();
  ASSERT_EQ(saved.sheets.size(), 2U);
  for (const char* clip : {"hit", "again", "hit_2"})
    EXPECT_EQ(saved.findClip(clip)->motion.frames[0].cell, (CellRef{saved.sheets[1]->id, {0, 1}})) << clip;
}

TEST_F(Team, AddMakesAClipOfEachRowOrTagWithoutBeingAsked) {
  writeAtlas({0, 1}, R"({"name": "wave", "from": 0, "to": 1})");
  const std::string rows = utf8(support::writeSheet(folder / "art/moves.png", support::sheetOf({{20, 21}, {22, 23}})));
  ASSERT_EQ(run({"add", project, atlas}), 0) << err;
  ASSERT_EQ(run({"add", project, rows, "--cell", "48x48"}), 0) << err;
  EXPECT_THAT(cellsOf("wave"), ElementsAre(0, 1));
  EXPECT_THAT(cellsOf("moves_row_2"), ElementsAre(2, 3));
}

TEST_F(Team, AddKnowsAFolderOfFramesThatItHas) {
  for (const int i : {1, 2}) support::writeSheet(folder / fmt::format("frames/hop_{}.png", i), support::sheetOf({{i}}));
  const std::string frames = utf8(folder / "frames");
  ASSERT_EQ(run({"add", project, frames}), 0) << err;
  EXPECT_EQ(run({"add", project, frames}), 1);
  ASSERT_EQ(run({"add", project, frames, "--clip", "top=1"}), 0) << err;
  EXPECT_EQ(out, project + ": added 0 sheets, 1 clip\n");
}

TEST_F(TeamWithGit, AnEditFindsItsClipAfterTheOtherSideMadeTheProjectAnew) {
  startRepository();
  ASSERT_EQ(run({"new", image, "-o", project, "--clip", "run=4-7", "--clip", "idle=0-3"}), 0) << err;
  switchToOurs();
  ASSERT_EQ(run({"new", image, "-o", project, "--clip", "idle=0-3:once"}), 0) << err;
  ASSERT_TRUE(mergeTheirs()) << err;
  const Project merged = loadProject(project).value();
  EXPECT_EQ(merged.findClip("idle")->motion.repeat, 1);
  EXPECT_EQ(merged.findClip("run")->motion.repeat, 0);
  EXPECT_THAT(cellsOf("idle"), ElementsAre(0, 1, 2, 3));
}

TEST_F(Team, AddFollowsRevisedArtFirstAndChangesNothingIfItFails) {
  support::writeSheet(image, support::sheetOf({{8, 9, 10, 11}, {0, 1, 2, 3}, {4, 5, 6, 7}}));
  const std::string before = support::readText(project);
  EXPECT_EQ(run({"add", project, "--clip", "a=0", "--clip", "b=99"}), 1);
  EXPECT_EQ(run({"add", project, image}), 1);
  EXPECT_EQ(run({"add", project}), 2);
  EXPECT_EQ(run({"add", project, "--cell", "8x8", "--clip", "a=0"}), 2);
  EXPECT_EQ(support::readText(project), before);
  ASSERT_EQ(run({"add", project, "--clip", "a=0"}), 0) << err;
  EXPECT_THAT(cellsOf("idle"), ElementsAre(4, 5, 6, 7));
  EXPECT_THAT(cellsOf("a"), ElementsAre(0));
}

TEST_F(TeamWithGit, GitMergesRevisedArtWithNewClips) {
  startRepository();
  support::writeSheet(image, support::sheetOf({{8, 9, 10, 11}, {0, 1, 2, 3}, {20, 4, 5, 6}, {7}}));
  ASSERT_EQ(run({"add", project, "--clip", "run=8"}), 0) << err;
  switchToOurs();
  ASSERT_EQ(run({"add", project, "--clip", "run=4-7"}), 0) << err;
  ASSERT_TRUE(mergeTheirs()) << err;
  EXPECT_THAT(err, HasSubstr("cast/my hero.flipbook: clip \"run\": both sides have one"));
  EXPECT_THAT(cellsOf("idle"), ElementsAre(4, 5, 6, 7));
  EXPECT_THAT(cellsOf("run"), ElementsAre(9, 10, 11, 12));
  EXPECT_THAT(cellsOf("run_2"), ElementsAre(8));
  EXPECT_EQ(loadProject(project)->sheets[0]->image, pathFromUtf8(image));
}

TEST_F(TeamWithGit, TheImageSettlesWhatFingerprintsCannotIfItIsOnDisk) {
  startRepository();
  ASSERT_EQ(run({"add", project, "--clip", "run=4-7"}), 0) << err;
  switchToOurs();
  support::writeSheet(image, support::touchedUp(support::sheetOf({{0, 1, 2, 3}, {4, 20, 6, 7}, {21, 5}}), 1, 2));
  ASSERT_EQ(run({"relink", project}), 0) << err;
  ASSERT_TRUE(mergeTheirs()) << err;
  EXPECT_THAT(cellsOf("run"), ElementsAre(4, 9, 6, 7));
  EXPECT_FALSE(loadProject(project)->sheets[0]->recheck);
}

TEST_F(TeamWithGit, ASourceThatBothSidesFollowGainsItsFramesAndTagsOnce) {
  writeAtlas({0, 1, 2}, R"({"name": "wave", "from": 0, "to": 1})");
  ASSERT_EQ(run({"new", atlas, "-o", project}), 0) << err;
  startRepository();
  const auto revise = [&] {
    writeAtlas({0, 9, 1, 2, 3}, R"({"name": "wave", "from": 0, "to": 2}, {"name": "bow", "from": 4, "to": 4})");
    ASSERT_EQ(run({"relink", project}), 0) << err;
  };
  revise();
  switchToOurs();
  ASSERT_EQ(run({"add", project, "--clip", "last=2"}), 0) << err;
  ASSERT_TRUE(shell("git commit -qam last && git branch unrevised")) << err;
  revise();
  ASSERT_TRUE(mergeTheirs()) << err;
  for (int merge = 0; merge < 2; ++merge) {
    EXPECT_EQ(loadProject(project)->clips.size(), 3U);
    EXPECT_THAT(cellsOf("wave"), ElementsAre(0, 1, 2));
    EXPECT_THAT(cellsOf("last"), ElementsAre(3));
    ASSERT_TRUE(shell("git checkout -q unrevised && git merge --no-edit theirs")) << err;
  }
}

TEST_F(TeamWithGit, AConflictStopsGitAndLeavesAProjectThatOpens) {
  startRepository();
  ASSERT_EQ(run({"new", image, "-o", project, "--clip", "idle=0-3:50ms", "--clip", "a=4"}), 0) << err;
  switchToOurs();
  ASSERT_EQ(run({"new", image, "-o", project, "--clip", "idle=0-3:80ms", "--clip", "b=5"}), 0) << err;
  EXPECT_FALSE(mergeTheirs());
  EXPECT_THAT(err, HasSubstr("clip \"idle\", frame 4, ms: both sides changed it; kept ours, 80, and not theirs, 50"));
  EXPECT_THAT(cellsOf("a"), ElementsAre(4));
  EXPECT_THAT(cellsOf("b"), ElementsAre(5));
}

TEST_F(Team, CheckAndExportNameAStateThatMayMeanEitherOfTwoClips) {
  std::string text = support::readText(project);
  text.replace(text.find("\"clips\": ["), 10, R"("machine": {"start": 1, "states": [{"id": 1, "name": "s", "clip": 1}]},
      "clips": [{"id": 1, "name": "run", "frames": [{"sheet": 1, "cell": [0, 1], "ms": 50}]},)");
  support::writeText(project, text);
  EXPECT_EQ(run({"check", project}), 1);
  EXPECT_THAT(out, HasSubstr(R"("run" and "idle" both had the id 1)"));
  EXPECT_EQ(run({"export", project, "-o", utf8(folder / "game/hero.json")}), 0);
  EXPECT_THAT(err, HasSubstr(R"("run" and "idle" both had the id 1)"));
}

TEST_F(Team, MergeTakesAnEmptyBaseAndLeavesOursAloneIfAVersionIsDamaged) {
  const std::string base = utf8(folder / "base"), theirs = utf8(folder / "cast/theirs");
  support::writeText(base, "");
  support::writeText(theirs, "{");
  const std::string before = support::readText(project);
  EXPECT_EQ(run({"merge", base, project, theirs}), 1);
  EXPECT_THAT(err, HasSubstr("theirs: "));
  EXPECT_EQ(support::readText(project), before);
  ASSERT_EQ(run({"new", image, "-o", theirs, "--clip", "run=4"}), 0) << err;
  ASSERT_EQ(run({"merge", base, project, theirs}), 0) << err;
  EXPECT_THAT(cellsOf("run"), ElementsAre(4));
  EXPECT_EQ(loadProject(project)->sheets.size(), 1U);
}

}  // namespace
}  // namespace fb
