#include "editor/loop/advance.hpp"
#include "support/headless.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

class RevisionTest : public Headless {
 protected:
  void SetUp() override {
    send(DroppedFiles{{support::writeSheet(image, support::sheetOf(support::firstFigures()))}});
    makeRowClip(1, "run");
  }

  void repaint(const Bitmap& art) {
    const auto before = std::filesystem::last_write_time(image);
    std::filesystem::last_write_time(support::writeSheet(image, art), before + std::chrono::seconds(1));
    pass(std::chrono::milliseconds(600));
  }
  void saveAndClose() {
    ASSERT_TRUE(editor.session().saveAs(project));
    press(ctrl(key('W')));
  }
  bool reviews() const { return shows("dialog/revision"); }

  Path image = folder / "hero.png", project = folder / "test.flipbook";
};

class EachRevisionTest : public RevisionTest, public testing::WithParamInterface<support::ArtRevision> {
 protected:
  void expectFollowedWithAtMostEnter() {
    EXPECT_EQ(reviews(), GetParam().moves);
    if (reviews()) press(Key::Enter);
    EXPECT_FALSE(reviews());
    EXPECT_EQ(cellNumbers(), GetParam().cells);
    EXPECT_EQ(editor.document().pixelsOf(editor.sheet()->id)->size(), GetParam().draw().size());
    EXPECT_TRUE(editor.playback().playing);
  }
};

TEST_P(EachRevisionTest, IsFollowedWhilePlayingInOneUndoStep) {
  const std::size_t steps = undoSteps();
  repaint(GetParam().draw());
  expectFollowedWithAtMostEnter();
  EXPECT_EQ(undoSteps(), steps + 1);
}

TEST_P(EachRevisionTest, IsFollowedOnOpening) {
  saveAndClose();
  repaint(GetParam().draw());
  send(DroppedFiles{{project}});
  expectFollowedWithAtMostEnter();
  EXPECT_TRUE(editor.document().unsaved());
}

INSTANTIATE_TEST_SUITE_P(Art, EachRevisionTest, testing::ValuesIn(support::artRevisions()),
                         testing::PrintToStringParamName());

TEST_F(RevisionTest, AnUnchangedProjectOpensCleanAndSavesTheSameBytes) {
  saveAndClose();
  const std::string before = support::readText(project);
  send(DroppedFiles{{project}});
  repaint(support::sheetOf(support::firstFigures()));
  EXPECT_EQ(undoSteps(), 0U);
  press(ctrl(key('S')));
  EXPECT_EQ(support::readText(project), before);
}

TEST_F(RevisionTest, UndoLeavesTheFramesOnTheirOldCells) {
  repaint(support::sheetOf({{4, 5, 6, 7}, {0, 1, 2, 3}}));
  click("button/Undo");
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 5, 6, 7));
  pass(std::chrono::seconds(1));
  EXPECT_FALSE(reviews());
  press(ctrlShift(key('Z')));
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 1, 2, 3));
}

TEST_F(RevisionTest, ALostFrameIsMarkedAndAClickOnTheSheetCorrectsIt) {
  const std::size_t steps = undoSteps();
  repaint(support::sheetOf({{0, 1, 2, 3}, {4, 6, 7}, {8, 9, 10, 11}}));
  EXPECT_TRUE(shows("lost/1"));
  EXPECT_THAT(host.shownText, HasSubstr("run · 2"));
  click(at("revision/sheet", 0.1F, 0.9F));
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 8, 5, 6));
  click("change/2");
  click("button/Mark as lost");
  click("button/Accept");
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 8, 5, -1));
  EXPECT_EQ(undoSteps(), steps + 1);
}

TEST_F(RevisionTest, ASecondSaveDuringTheReviewJoinsItsStep) {
  repaint(support::sheetOf({{4, 5, 6, 7}, {0, 1, 2, 3}}));
  repaint(support::sheetOf({{7, 6, 5, 4}, {0, 1, 2, 3}}));
  EXPECT_THAT(cellNumbers(), ElementsAre(3, 2, 1, 0));
  press(ctrl(key('Z')));
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 5, 6, 7));
}

TEST_F(RevisionTest, AHalfWrittenFileIsWaitedOut) {
  const Bitmap art = support::sheetOf({{4, 5, 6, 7}});
  const BitmapRef before = editor.document().pixelsOf(editor.sheet()->id);
  editor.notice.reset();
  support::writeText(image, encodePng(art).substr(0, 200));
  pass(std::chrono::seconds(1));
  EXPECT_FALSE(editor.notice);
  pass(std::chrono::seconds(2));
  EXPECT_THAT(host.shownText, HasSubstr("is cut off"));
  EXPECT_EQ(editor.document().pixelsOf(editor.sheet()->id), before);
  EXPECT_FALSE(hasChangedFiles(editor));
  repaint(art);
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 1, 2, 3));
}

TEST_F(RevisionTest, WithoutItsImageAProjectSavesWholeAndLocatesIt) {
  saveAndClose();
  const std::string before = support::readText(project);
  std::filesystem::remove(image);
  send(DroppedFiles{{project}});
  click("button/Later");
  press(ctrl(key('S')));
  EXPECT_EQ(support::readText(project), before);

  const Path moved = support::writeSheet(folder / "hero 2.png", support::sheetOf({{4, 5, 6, 7}}));
  click("button/Locate…");
  enter("hero 2.png");
  EXPECT_EQ(editor.sheet()->image, moved);
  EXPECT_TRUE(reviews());
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 1, 2, 3));
}

TEST_F(RevisionTest, ALooseFrameIsReloaded) {
  saveAndClose();
  image = support::writeSheet(folder / "frames/run_1.png", support::sheetOf({{0}}));
  support::writeSheet(folder / "frames/run_2.png", support::sheetOf({{1}}));
  send(DroppedFiles{{folder / "frames"}});
  repaint(support::sheetOf({{0}}, 64));
  EXPECT_EQ(cellSize(*editor.sheet(), editor.motion()->frames[0].cell.key), (Size{64, 64}));
  EXPECT_EQ(editor.document().pixelsOf(editor.sheet()->id)->size(), editor.sheet()->size);
}

}  // namespace
}  // namespace fb
