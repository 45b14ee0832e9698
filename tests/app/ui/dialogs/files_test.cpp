#include "editor/file_actions/open_actions.hpp"
#include "support/headless.hpp"

namespace fb {

using FilesTest = Headless;

TEST_F(FilesTest, TheFirstScreenOpensASampleAsAnUntitledProject) {
  click("sample/Platformer");
  EXPECT_THAT(clipNames(), testing::IsSupersetOf({"idle", "run", "jump", "fall", "attack", "celebrate", "die"}));
  EXPECT_TRUE(editor.document().file().empty());
}

TEST_F(FilesTest, AnImageOpensByATypedPathByAThumbnailAndFromTheRecentList) {
  const Path image = support::writeSheet(folder / "my art" / "HERO.PNG", support::figureSheet(4, 2));
  press(ctrl(key('O')));
  enter("\"" + utf8(image) + "\"");
  ASSERT_TRUE(editor.sheet());
  press(ctrl(key('W')));
  click("recent/HERO.PNG");
  ASSERT_TRUE(editor.sheet());
  press(ctrl(key('W')));
  press(ctrl(key('O')));
  click("file/HERO.PNG");
  click("button/Open");
  EXPECT_EQ(editor.sheet()->image, image);
}

TEST_F(FilesTest, AnUnreadableFileIsNamedAndTheProjectStays) {
  openGrid();
  makeRowClip(0, "idle");
  for (const char* name : {"broken.png", "broken.flipbook"}) {
    support::writeText(folder / name, "not what it claims");
    openFiles(editor, {folder / name});
    settle();
    EXPECT_THAT(std::get<Question>(editor.dialog).text, HasSubstr(name));
    press(Key::Enter);
    EXPECT_THAT(clipNames(), ElementsAre("idle"));
  }
}

TEST_F(FilesTest, ADroppedImageCanJoinTheProject) {
  openGrid();
  send(DroppedFiles{{support::writeSheet(folder / "jump.png", support::figureSheet(3, 1))}});
  click("button/Add");
  ASSERT_EQ(editor.project().sheets.size(), 2U);
  EXPECT_EQ(editor.document().pixelsOf(editor.selection().sheet)->size(), (Size{48, 16}));
}

TEST_F(FilesTest, UnsavedWorkIsMarkedAndAskedAbout) {
  openGrid();
  makeRowClip(0, "idle");
  EXPECT_THAT(host.title, HasSubstr("*"));
  send(CloseRequest{});
  press(Key::Escape);
  EXPECT_FALSE(editor.wantsToQuit());
  send(CloseRequest{});
  click("button/Save");
  EXPECT_TRUE(editor.wantsToQuit());
  EXPECT_EQ(loadProject(folder / "test.flipbook")->clips.size(), 1U);
}

TEST_F(FilesTest, AFailedSaveShowsWhyAndLeavesTheWorkUnsaved) {
  openGrid();
  makeRowClip(0, "idle");
  press(ctrlShift(key('S')));
  enter("sheet.png/inside");
  EXPECT_THAT(std::get<Question>(editor.dialog).text, HasSubstr("inside.flipbook"));
  EXPECT_TRUE(editor.document().unsaved());
}

TEST_F(FilesTest, SaveAsAsksBeforeReplacing) {
  openGrid();
  support::writeText(folder / "other.flipbook", "precious");
  press(ctrlShift(key('S')));
  enter("other");
  EXPECT_EQ(support::readText(folder / "other.flipbook"), "precious");
  click("button/Replace");
  EXPECT_TRUE(loadProject(folder / "other.flipbook"));
}

TEST_F(FilesTest, ExportAsksWhereOnlyTheFirstTime) {
  openGrid();
  makeRowClip(0, "idle");
  press(ctrl(key('E')));
  enter("game/hero");
  makeRowClip(1, "run");
  press(ctrl(key('E')));
  EXPECT_TRUE(std::holds_alternative<std::monostate>(editor.dialog));
  EXPECT_EQ(flipbook::load(folder / "game/hero.json")->clips.size(), 2U);
}

TEST_F(FilesTest, MenusRunCommandsAndShowTheirKeys) {
  openGrid();
  makeRowClip(0, "idle");
  click("menu/Clip");
  EXPECT_THAT(host.shownText, HasSubstr("Ctrl+D"));
  click("item/Mirrored copy");
  EXPECT_THAT(clipNames(), ElementsAre("idle", "idle_left"));
}

}  // namespace fb
