// Wherever the window says that a file is missing, Locate… is beside it.
#include <fmt/format.h>

#include "editor/actions/direction_actions.hpp"
#include "edits/clip_edits.hpp"
#include "import/new_files.hpp"
#include "import/part_adding.hpp"
#include "model/part_art.hpp"
#include "support/headless.hpp"
#include "support/test_exports.hpp"
#include "support/test_games.hpp"

namespace fb {
namespace {

class Locate : public Headless {
 protected:
  void open() {
    saveProject(project, file).value();
    send(DroppedFiles{{file}});
  }
  void openAndMoveArt() {
    saveProject(project, file).value();
    rename(folder / "art", folder / "moved");
    send(DroppedFiles{{file}});
  }
  Path writeArt(const Path& name) const { return support::writeSheet(folder / name, support::figureSheet(2, 1)); }
  void addPart(const Path& part) {
    std::vector<std::string> notes;
    addPartImages(project, std::vector{sheet}, std::vector<PartSpec>{{"hat", "cap", part}}, notes).value();
  }
  void locate(const Path& found) {
    click("button/Locate…");
    enter(utf8(found));
  }
  /// The list of warnings has the only button.
  void locateFromTheWarning(const Path& found) {
    press(Key::F7);
    ASSERT_EQ(editor.session().warnings().size(), 1U);
    locate(found);
    EXPECT_THAT(editor.session().warnings(), testing::IsEmpty());
  }

  Path file = folder / "hero.flipbook", image = folder / "hero.png";
  Project project = support::projectOf(image, support::figureSheet(2, 1), {16, 16}, {"idle=0,1"});
  SheetId sheet = project.sheets.front()->id;
};

TEST_F(Locate, AMissingImageThatIsDroppedOnTheWindowTakesItsPlace) {
  addSheet(project, {.image = writeArt("art/run.png"), .size = {32, 16}, .grid = Grid{.cell = {16, 16}}});
  openAndMoveArt();
  click("button/Later");
  send(DroppedFiles{{folder / "moved/run.png"}});
  ASSERT_EQ(editor.project().sheets.size(), 2U);
  EXPECT_EQ(editor.project().sheets[1]->image, folder / "moved/run.png");
  EXPECT_TRUE(editor.document().pixelsOf(editor.project().sheets[1]->id));
}

TEST_F(Locate, LooseFramesThatAreMissingAreNamedAndReturnToTheirFrames) {
  const Bitmap figures = support::figureSheet(4, 1);
  const auto write = [&](int i) {
    support::writeSheet(folder / "frames" / fmt::format("run_{}.png", i), figures.cropped({16 * i, 0, 16, 16}));
  };
  for (const int i : {0, 1, 2, 3}) write(i);
  send(DroppedFiles{{folder / "frames"}});
  editor.edit("Step", [](Project& edited) { edited.editMotion(edited.clips[0]->id)->frames[2].events = {"step"}; });
  ASSERT_TRUE(editor.session().saveAs(file));
  press(ctrl(key('W')));
  for (const char* name : {"run_1.png", "run_2.png"}) remove(folder / "frames" / name);
  send(DroppedFiles{{file}});
  EXPECT_THAT(host.shownText, HasSubstr("run_1.png and 1 more are missing"));
  press(Key::Enter);

  for (const int i : {1, 2}) write(i);
  project = editor.project();
  ASSERT_TRUE(takeNewFiles(project, findNewFiles(project)));
  const std::vector<Frame>& frames = project.clips[0]->motion.frames;
  ASSERT_EQ(frames.size(), 4U);
  EXPECT_EQ(findFreeCell(*project.sheets[0], frames[2].cell.key)->file.filename(), "run_2.png");
  EXPECT_THAT(frames[2].events, ElementsAre("step"));
}

TEST_F(Locate, OneAnswerFindsAllThatMovedTogetherAndIsOneStep) {
  for (const char* name : {"art/run.png", "art/air/jump.png"})
    addSheet(project, {.image = writeArt(name), .size = {32, 16}, .grid = Grid{.cell = {16, 16}}});
  project.skins = {{"green", {{sheet, writeArt("art/skins/green.png")}}}};
  addPart(writeArt("art/hats/cap.png"));
  openAndMoveArt();
  EXPECT_TRUE(shows("dialog/The project is open, but 2 images are not"));
  locate(folder / "moved/run.png");
  EXPECT_EQ(editor.project().sheets[0]->image, image);
  EXPECT_EQ(editor.project().sheets[2]->image, folder / "moved/air/jump.png");
  EXPECT_TRUE(editor.document().pixelsOf(editor.project().sheets[2]->id));
  EXPECT_EQ(editor.project().skins[0].images.at(sheet), folder / "moved/skins/green.png");
  EXPECT_THAT(partFiles(editor.project()), ElementsAre(folder / "moved/hats/cap.png"));
  EXPECT_THAT(editor.session().warnings(), testing::IsEmpty());
  EXPECT_EQ(undoSteps(), 1U);
}

TEST_F(Locate, TheWarningOfASheetThatIsNotShown) {
  addSheet(project, {.image = writeArt("art/run.png"), .size = {32, 16}, .grid = Grid{.cell = {16, 16}}});
  openAndMoveArt();
  click("button/Later");
  locateFromTheWarning(folder / "moved/run.png");
}

TEST_F(Locate, TheWarningOfASkin) {
  project.skins = {{"green", {{sheet, writeArt("art/green.png")}}}};
  openAndMoveArt();
  locateFromTheWarning(folder / "moved/green.png");
}

TEST_F(Locate, TheWarningOfAPart) {
  addPart(writeArt("art/cap.png"));
  openAndMoveArt();
  locateFromTheWarning(folder / "moved/cap.png");
}

TEST_F(Locate, TheWarningOfAFollowedProject) {
  create_directories(folder / "art");
  saveProject(project, folder / "art/leader.flipbook").value();
  project.machineFrom = folder / "art/leader.flipbook";
  openAndMoveArt();
  locateFromTheWarning(folder / "moved/leader.flipbook");
  EXPECT_EQ(editor.project().machineFrom, folder / "moved/leader.flipbook");
}

TEST_F(Locate, TheNoticeOfASheetThatMovesWhileItIsOpen) {
  open();
  rename(image, folder / "renamed.png");
  pass(std::chrono::seconds(5));
  locate(folder / "renamed.png");
  EXPECT_EQ(editor.sheet()->image, folder / "renamed.png");
}

TEST_F(Locate, TheErrorOfAnExport) {
  project.skins = {{"green", {{sheet, writeArt("art/green.png")}}}};
  project.exports = {{folder / "hero.json"}};
  openAndMoveArt();
  press(ctrl(key('E')));
  EXPECT_TRUE(shows("dialog/Could not export"));
  locate(folder / "moved/green.png");
  press(ctrl(key('E')));
  EXPECT_TRUE(exists(folder / "hero.json"));
}

TEST_F(Locate, AnAtlasGetsItsImageBack) {
  const Path page = writeArt("atlas/page.png");
  support::writeText(folder / "atlas/page.json", R"({"meta": {"image": "page.png"}, "frames": {
    "a_1": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}, "a_2": {"frame": {"x": 16, "y": 0, "w": 16, "h": 16}}}})");
  project = importFiles(std::vector{folder / "atlas/page.json"}).value().project;
  rename(page, folder / "away.png");
  open();
  locate(folder / "away.png");
  click("button/Copy it there");
  EXPECT_TRUE(exists(page) && editor.document().pixelsOf(editor.sheet()->id));
}

TEST_F(Locate, ARecentProject) {
  saveProject(project, folder / "renamed.flipbook").value();
  send(DroppedFiles{{file}});
  locate(folder / "renamed.flipbook");
  EXPECT_EQ(editor.document().file(), folder / "renamed.flipbook");
}

TEST_F(Locate, AGameThatHasMovedIsAskedForAndGetsAllItsExports) {
  project.exports = {{folder / "game/characters/hero.json"}, {folder / "game/web/hero.html", "html"}};
  create_directories(folder / "new/characters");
  create_directories(folder / "new/web");
  open();
  press(ctrl(key('E')));
  locate(support::makeGodotGame(folder / "new"));
  EXPECT_FALSE(exists(folder / "game"));
  EXPECT_TRUE(exists(folder / "new/characters/hero.json") && exists(folder / "new/web/hero.html"));
  EXPECT_EQ(editor.project().exports.front().file, folder / "new/characters/hero.json");
}

TEST_F(Locate, AFolderThatIsGoneCanBeMadeAgainOrGivenUp) {
  project.exports = {{folder / "build/hero.json"}, {folder / "old/hero.json"}};
  open();
  press(ctrl(key('E')));
  click("button/Make it again");
  click("button/Stop exporting there");
  EXPECT_TRUE(exists(folder / "build/hero.json"));
  EXPECT_FALSE(exists(folder / "old"));
  EXPECT_EQ(editor.project().exports.size(), 1U);
}

TEST_F(Locate, ExportingAgainAsksBeforeItReplacesAForeignFile) {
  project.exports = {{folder / "hero.json"}};
  support::writeText(folder / "hero.json", R"({"health": 3})");
  open();
  press(ctrl(key('E')));
  press(Key::Enter);
  EXPECT_EQ(support::readText(folder / "hero.json"), R"({"health": 3})");
  press(ctrl(key('E')));
  click("button/Replace");
  EXPECT_TRUE(flipbook::load(folder / "hero.json"));
}

using OtherRemedies = Locate;

TEST_F(OtherRemedies, AnEmptyClipIsDeleted) {
  addClip(project, "empty", {});
  open();
  press(Key::F7);
  click("button/Delete the clip");
  EXPECT_THAT(clipNames(), ElementsAre("idle"));
}

using LeftoverRows = Headless;

TEST_F(LeftoverRows, BecomePlainClips) {
  openGrid(3, 6);
  editor.perform([](Editor& e) {
    askForDirections(e);
    const auto rows = linesOf(std::get<DirectionsRequest>(std::exchange(e.dialog, {})).cells, Lines::Rows);
    makeDirectionSets(e, rows, {Facing::Up, Facing::Left, Facing::Down, Facing::Right});
  });
  settle();
  type("walk");
  press(Key::Tab);
  type("die");
  press(Key::Tab);
  enter("sit");
  EXPECT_THAT(clipNames(), ElementsAre("walk_up", "walk_left", "walk_down", "walk_right", "die", "sit"));
}

using StripsOfAFolder = Headless;

TEST_F(StripsOfAFolder, CanBeTreatedAsLooseFrames) {
  for (const char* name : {"pack/idle.png", "pack/run.png"})
    support::writeSheet(folder / name, support::figureSheet(4, 1));
  send(DroppedFiles{{folder / "pack"}});
  ASSERT_EQ(editor.project().sheets.size(), 2U);
  click("button/Treat as loose frames");
  ASSERT_EQ(editor.project().sheets.size(), 1U);
  EXPECT_EQ(editor.sheet()->freeCells.size(), 2U);
}

}  // namespace
}  // namespace fb
