#include <gmock/gmock.h>

#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_layouts.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

class AssetPackCli : public support::CliFixture {
 protected:
  Path write(const std::string& name, const Bitmap& art) { return support::writeSheet(pack / name, art); }
  Path strip(const std::string& name, int frames, Size cell = {48, 48}, int columns = 99) {
    columns = std::min(columns, frames);
    Bitmap art({columns * cell.w, (frames + columns - 1) / columns * cell.h});
    for (int i = 0; i < frames; ++i)
      support::drawFigure(art, {(i % columns * cell.w) + (cell.w / 2), (((i / columns) + 1) * cell.h) - 2}, figures++);
    return write(name, art);
  }
  void make(const Path& input, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"new", utf8(input), "-o", utf8(file)});
    EXPECT_EQ(run(flags), 0) << err;
  }

  Project project() const { return loadProject(file).value(); }
  std::vector<std::string> clips() const {
    std::vector<std::string> all;
    const Project made = project();
    all.reserve(made.clips.size());
    for (const Shared<Clip>& clip : made.clips)
      all.push_back(clip->name + " " + std::to_string(clip->motion.frames.size()));
    return all;
  }
  std::vector<Size> cells() const {
    std::vector<Size> all;
    const Project made = project();
    all.reserve(made.sheets.size());
    for (const Shared<Sheet>& sheet : made.sheets) all.push_back(sheet->grid ? sheet->grid->cell : Size{});
    return all;
  }
  /// Such as `10: 1 2 3 once`, for the row and the columns.
  std::string cellsOf(const std::string& name) const {
    const Project made = project();
    if (made.findClip(name) == nullptr) return "none";
    const Motion& motion = made.findClip(name)->motion;
    std::string text = std::to_string(motion.frames.front().cell.key.row) + ":";
    for (const Frame& frame : motion.frames) text += " " + std::to_string(frame.cell.key.column);
    return text + (motion.repeat == 1 ? " once" : "") + (isPingPong(motion) ? " and back" : "");
  }

  support::TempFolder folder;
  Path pack = folder / "pack", file = folder / "hero.flipbook";
  int figures = 0;
};

TEST_F(AssetPackCli, EachStripOfAFolderIsAClip) {
  for (const auto& [name, frames] : {std::pair("Idle", 2), {"Run", 8}, {"Jump", 1}, {"Attack1", 4}, {"Attack2", 4}})
    strip(std::string(name) + ".png", frames);
  strip("Preview.png", 12, {48, 48}, 4);
  support::writeText(pack / "licence.txt", "CC0");
  make(pack);
  EXPECT_THAT(clips(), ElementsAre("Attack1 4", "Attack2 4", "Idle 2", "Jump 1", "Run 8"));
  EXPECT_THAT(cells(), Each(Size{48, 48}));
  EXPECT_THAT(err, testing::AllOf(HasSubstr("Preview.png"), HasSubstr("licence.txt")));
  make(pack, {"--frames"});
  EXPECT_THAT(cells(), ElementsAre(Size{}));
}

TEST_F(AssetPackCli, StripsMayRunDownWrapOrHaveACellOfTheirOwn) {
  strip("knight/Knight_Idle (70x44).png", 3, {70, 44}, 1);
  strip("knight/Knight_Run_strip5.png", 5, {70, 44});
  strip("knight/Knight_Death-Sheet.png", 7, {70, 44}, 4);
  strip("slime/Idle.png", 4, {40, 40});
  make(pack);
  EXPECT_THAT(clips(), ElementsAre("knight_Death 7", "knight_Idle 3", "knight_Run 5", "slime_Idle 4"));
  EXPECT_THAT(cells(), ElementsAre(Size{70, 44}, Size{70, 44}, Size{70, 44}, Size{40, 40}));
}

TEST_F(AssetPackCli, StripsThatAreNamedKeepTheirWholeNames) {
  ASSERT_EQ(run({"new", strip("hero_run.png", 4), strip("hero_jump.png", 1), "-o", file}), 0) << err;
  EXPECT_THAT(clips(), ElementsAre("hero_run 4", "hero_jump 1"));
  EXPECT_THAT(cells(), Each(Size{48, 48}));
}

TEST_F(AssetPackCli, WideFramesAndFramesOfAPairStayLooseFrames) {
  for (const std::string number : {"0", "1", "2"}) {
    strip("idle_" + number + ".png", 1);
    strip("lunge_" + number + ".png", 1, {144, 48});
    strip("twins_" + number + ".png", 2);
  }
  make(pack);
  EXPECT_THAT(clips(), ElementsAre("idle 3", "lunge 3", "twins 3"));
  EXPECT_THAT(cells(), ElementsAre(Size{}));
}

TEST_F(AssetPackCli, RelinkNamesNewFramesUntilTheyAreTakenOrLeftOut) {
  for (const char* name : {"run_1.png", "run_3.png"}) strip(name, 1);
  make(pack);
  for (const char* name : {"run_2.png", "jump_1.png"}) strip(name, 1);
  ASSERT_EQ(run({"relink", file}), 0);
  EXPECT_THAT(err, HasSubstr("2 new files (jump_1.png, run_2.png): take with relink --take-new"));
  ASSERT_EQ(run({"relink", file, "--take-new"}), 0) << err;
  EXPECT_THAT(clips(), ElementsAre("run 3", "jump 1"));
  const Project made = project();
  EXPECT_EQ(findFreeCell(*made.sheets[0], made.clips[0]->motion.frames[1].cell.key)->file.filename(), "run_2.png");

  strip("run_4.png", 1);
  ASSERT_EQ(run({"relink", file, "--skip-new"}), 0) << err;
  ASSERT_EQ(run({"relink", file}), 0);
  EXPECT_EQ(err, "");
  EXPECT_THAT(out, HasSubstr("no image has changed"));
}

TEST_F(AssetPackCli, RelinkTakesNewDrawingsAndStripsLaterToo) {
  write("hero_idle.png", support::sheetOf({{0, 1, 2}}));
  strip("hero_run.png", 4);
  make(pack);
  write("hero_idle.png", support::sheetOf({{0, 20, 1, 2}}));
  strip("hero_jump.png", 2);
  ASSERT_EQ(run({"relink", file}), 0);
  EXPECT_THAT(err, HasSubstr("1 new drawing in hero_idle.png"));
  EXPECT_EQ(cellsOf("idle"), "0: 0 2 3");
  ASSERT_EQ(run({"relink", file, "--take-new"}), 0) << err;
  EXPECT_EQ(cellsOf("idle"), "0: 0 1 2 3");
  EXPECT_THAT(clips(), ElementsAre("idle 4", "run 4", "jump 2"));
  EXPECT_THAT(out, HasSubstr("added 1 frame to clip \"idle\""));
  EXPECT_THAT(out, HasSubstr("added 2 frames to the new clip \"jump\""));
}

TEST_F(AssetPackCli, AnExportCallsALostDrawingLost) {
  Bitmap art = support::sheetOf({{0, 1, 2}});
  make(write("hero.png", art), {"--islands"});
  art.fill({48, 0, 48, 48}, {});
  write("hero.png", art);
  ASSERT_EQ(run({"relink", file}), 0) << err;
  ASSERT_EQ(run({"export", file, "-o", folder / "out.json"}), 0) << err;
  EXPECT_THAT(err, HasSubstr("has 1 frame whose drawing is lost, left blank"));
}

TEST_F(AssetPackCli, ALiberatedPixelCupSheetGetsItsActions) {
  const Path sheet = write("a.png", support::lpcSheet());
  make(sheet);
  EXPECT_THAT(err, HasSubstr("Liberated Pixel Cup"));
  EXPECT_EQ(clips().size(), 25U);
  EXPECT_EQ(cellsOf("walk_up"), "8: 1 2 3 4 5 6 7 8");
  EXPECT_EQ(cellsOf("idle_left"), "9: 0");
  EXPECT_EQ(cellsOf("slash_right"), "15: 0 1 2 3 4 5 once");
  EXPECT_EQ(cellsOf("hurt"), "20: 0 1 2 3 4 5 once");
  make(sheet, {"--clips-by", "rows"});
  EXPECT_EQ(clips().at(8), "row_9 9");
  make(sheet, {"--cell", "64x64"});
  EXPECT_EQ(clips().at(8), "row_9 9");

  make(write("b.png", support::lpcSheet(true)));
  EXPECT_EQ(cellsOf("idle_down"), "24: 0 1");
  EXPECT_EQ(cellsOf("run_left"), "39: 0 1 2 3 4 5 6 7");
}

TEST_F(AssetPackCli, LiberatedPixelCupFilesOfOneActionMakeOneCharacter) {
  write("walk.png", support::walkerSheet({64, 64}, "uldr", 9));
  write("backslash.png", support::walkerSheet({64, 64}, "uldr", 13));
  write("hurt.png", support::walkerSheet({64, 64}, "d", 6));
  write("run.png", support::walkerSheet({64, 64}, "dulr", 8));
  write("watering.png", support::walkerSheet({64, 64}, "uldr", 3).cropped({0, 0, 832, 256}));
  make(pack);
  EXPECT_EQ(cellsOf("watering_down"), "2: 0 1 2");
  EXPECT_EQ(cellsOf("walk_down"), "2: 1 2 3 4 5 6 7 8");
  EXPECT_THAT(cellsOf("backslash_left"), testing::StartsWith("1: 0 1"));
  EXPECT_EQ(cellsOf("hurt"), "0: 0 1 2 3 4 5");
  EXPECT_EQ(cellsOf("run_down"), "none");
}

TEST_F(AssetPackCli, EachRpgMakerHasItsOwnOrderOfDirections) {
  make(write("a.png", support::walkerSheet({24, 32}, "urdl", 3, {4, 2})));
  EXPECT_EQ(cellsOf("character6_walk_right"), "5: 3 4 5 and back");
  make(write("b.png", support::walkerSheet({48, 48}, "dlru", 3, {4, 2})));
  EXPECT_EQ(cellsOf("character2_walk_right"), "2: 3 4 5 and back");
  make(write("$c.png", support::walkerSheet({40, 56}, "dddd", 3)));
  EXPECT_EQ(cellsOf("idle_up"), "3: 1");
  make(write("d.png", support::walkerSheet({32, 48}, "dlru", 4)));
  EXPECT_EQ(cellsOf("walk_left"), "1: 0 1 2 3");
  make(write("e.png", support::walkerSheet({64, 64}, "llllll", 3, {3, 1})));
  EXPECT_EQ(cellsOf("swing"), "1: 3 4 5 once");
}

TEST_F(AssetPackCli, OtherGridsOfThoseSizesAreNoKnownLayout) {
  for (const Size count : {Size{13, 21}, Size{9, 6}, Size{9, 4}, Size{4, 4}, Size{3, 4}}) {
    const Path sheet = write("a.png", support::walkerSheet({64, 64}, std::string(count.h, 'l'), count.w));
    make(sheet);
    EXPECT_THAT(err, testing::Not(HasSubstr("layout"))) << count.w;
  }
}

TEST_F(AssetPackCli, ALayoutThatIsInsistedOnNeedsOnlyItsNumberOfCells) {
  const std::vector<std::string> flags{"--cell", "32x48", "--clips-by", "layout"};
  make(write("a.png", support::walkerSheet({32, 48}, "llll", 4)), flags);
  EXPECT_EQ(cellsOf("walk_right"), "2: 0 1 2 3");
  make(write("b.png", support::walkerSheet({32, 48}, "llll", 3)), flags);
  EXPECT_EQ(cellsOf("walk_up"), "3: 0 1 2 and back");
  const Path sheet = write("c.png", support::walkerSheet({32, 48}, "llll", 5));
  EXPECT_EQ(run({"new", sheet, "-o", file, "--cell", "32x48", "--clips-by", "layout"}), 1);
  EXPECT_THAT(err, HasSubstr("has no known layout"));
}

TEST_F(AssetPackCli, AnXpCharacterMayBeLopsidedOrHaveASpareColumn) {
  Bitmap art = support::walkerSheet({32, 48}, "dlru", 4);
  make(write("a.png", art.cropped({0, 0, 129, 192})));
  EXPECT_EQ(cellsOf("walk_left"), "1: 0 1 2 3");
  // A shield on one arm changes sides between front and back.
  for (int x = 0; x < art.width(); x += 32) {
    art.fill({x + 10, 24, 3, 7}, {200, 0, 0, 255});
    art.fill({x + 19, 168, 3, 7}, {200, 0, 0, 255});
  }
  make(write("b.png", art));
  EXPECT_EQ(cellsOf("walk_left"), "1: 0 1 2 3");
}

Bitmap rowOfStuds(int count, int height) {
  Bitmap art({8 * count, height});
  for (int i = 0; i < count; ++i) art.fill({(8 * i) + 1, 1, 6, height - 2}, {90, 60, 30, 255});
  return art;
}

TEST_F(AssetPackCli, AStillOfRepeatedShapesIsOneFrame) {
  write("lift/Off.png", rowOfStuds(4, 8));
  write("lift/On (32x8).png", rowOfStuds(12, 8));
  write("rope/Off.png", rowOfStuds(1, 8));
  write("rope/Sway.png", rowOfStuds(5, 8));
  write("spikes/Idle.png", rowOfStuds(2, 16));
  make(pack);
  EXPECT_THAT(clips(), ElementsAre("lift_Off 1", "lift_On 3", "rope_Off 1", "rope_Sway 5", "spikes_Idle 1"));
}

}  // namespace
}  // namespace fb
