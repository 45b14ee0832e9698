// "Export for Godot", for the web and for Unity.
#include "support/headless.hpp"
#include "support/test_games.hpp"

namespace fb {
namespace {

class GameDialogTest : public Headless {
 protected:
  void SetUp() override {
    openGrid();
    makeRowClip(0, "idle");
  }

  void awaitFindings() {
    while (!shows("game/plan") && !shows("game/problem") && !shows("game/lines")) frame();
    settle();
  }
  void chooseGame(const Path& root) {
    press(ctrl(key('A')));
    type(utf8(root));
    awaitFindings();
  }

  Path game = support::makeGodotGame(folder / "game");
};

TEST_F(GameDialogTest, TheExportButtonLeadsToTheGameAndThenGoesThereAgain) {
  click("command/file.export");
  click("command/file.exportForGodot");
  enter(utf8(game));
  awaitFindings();
  EXPECT_THAT(host.shownText, HasSubstr("In Godot, open characters/test.tscn and press F6."));
  EXPECT_TRUE(exists(game / "addons/flipbook/flipbook_sprite_2d.gd"));
  click("button/Copy");
  EXPECT_THAT(host.copiedText,
              testing::AllOf(HasSubstr("\"res://characters/test.json\""), HasSubstr("play(\"idle\")")));
  press(Key::Enter);

  press(ctrl(key('S')));
  press(ctrl(key('W')));
  send(DroppedFiles{{folder / "test.flipbook"}});
  makeRowClip(1, "run");
  press(ctrl(key('E')));
  EXPECT_EQ(flipbook::load(game / "characters/test.json")->clips.size(), 2U);
  press(ctrlShift(key('G')));
  awaitFindings();
  EXPECT_THAT(host.shownText, HasSubstr("The runtime in addons/flipbook is up to date."));
  press(Key::Enter);
  EXPECT_TRUE(shows("game/lines"));
  EXPECT_EQ(editor.project().exports.size(), 1U);
}

TEST_F(GameDialogTest, AFormatOfFramesSaysWhatItLacksAndLeadsToTheRuntime) {
  press(ctrlShift(key('E')));
  click("format/phaser");
  EXPECT_THAT(host.shownText, HasSubstr("Frames only"));
  click("button/Export for the web instead");
  chooseGame(support::makePackagedWebGame(folder / "web", R"("vite": "7", "pixi.js": "8")"));
  click("button/Export");
  click("button/Copy");
  EXPECT_THAT(host.copiedText, HasSubstr("./flipbook/pixi.js"));
  click("button/Phaser");
  click("button/Copy");
  EXPECT_THAT(host.copiedText, HasSubstr("./flipbook/phaser.js"));
}

TEST_F(GameDialogTest, AnotherKindOfFolderIsNamedAndNothingIsWritten) {
  press(ctrlShift(key('G')));
  click("button/Unity");
  chooseGame(game);
  press(Key::Enter);
  EXPECT_THAT(host.shownText, HasSubstr("is a Godot project, not a Unity project"));
  EXPECT_EQ(support::contentsOf(game).size(), 1U);
  EXPECT_TRUE(editor.project().exports.empty());
}

TEST_F(GameDialogTest, TheGameIsBrowsedForAndTheRuntimeCanBeDeclined) {
  press(ctrlShift(key('G')));
  click("button/Browse…");
  click("file/game");
  click("button/Choose");
  awaitFindings();
  click("game/runtime");
  EXPECT_FALSE(shows("game/scene"));
  click("button/Export");
  EXPECT_THAT(host.shownText, HasSubstr("has no Flipbook runtime"));
  EXPECT_TRUE(exists(game / "characters/test.json"));
  EXPECT_FALSE(exists(game / "addons"));
}

TEST_F(GameDialogTest, AnExportThatIsNotThisProjectsIsReplacedOnlyWhenAskedTwice) {
  support::writeText(game / "characters/test.json", R"({"format": "flipbook"})");
  press(ctrlShift(key('G')));
  enter(utf8(game));
  awaitFindings();
  EXPECT_FALSE(flipbook::load(game / "characters/test.json"));
  click("button/Replace");
  EXPECT_TRUE(flipbook::load(game / "characters/test.json"));
}

}  // namespace
}  // namespace fb
