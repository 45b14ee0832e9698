#include "support/headless.hpp"

namespace fb {

using SheetPanelTest = Headless;

TEST_F(SheetPanelTest, TheOrderOfClicksIsTheOrderOfFrames) {
  openGrid();
  for (const int number : {1, 3, 2, 5, 4}) click(cell(number));
  EXPECT_EQ(editor.session().pickedCellsClip().descriptor.clips.at(0).frames.size(), 5U);
  press('N');
  enter("walk");
  EXPECT_THAT(clipNames(), ElementsAre("walk"));
  EXPECT_THAT(cellNumbers(), ElementsAre(1, 3, 2, 5, 4));
}

TEST_F(SheetPanelTest, ASecondClickUnpicksAndCtrlPicksAgain) {
  openGrid();
  for (const int number : {0, 1, 2, 1}) click(cell(number));
  click(cell(0), {.ctrl = true});
  press('N');
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 2, 0));
}

TEST_F(SheetPanelTest, ARangeWrapsAcrossRowsInEitherDirection) {
  openGrid();
  click(cell(5));
  click(cell(2), {.shift = true});
  press('N');
  EXPECT_THAT(cellNumbers(), ElementsAre(5, 4, 3, 2));
}

TEST_F(SheetPanelTest, DragsRowsAndColumnsPassOverEmptyCells) {
  openGrid(4, 3, 2);
  drag(cell(5), cell(11));
  press('N');
  enter("block");
  EXPECT_THAT(cellNumbers(), ElementsAre(5, 6, 7, 9));
  makeRowClip(2, "row");
  EXPECT_THAT(cellNumbers(), ElementsAre(8, 9));
  click("column/3");
  press('N');
  EXPECT_THAT(cellNumbers(), ElementsAre(3, 7));
}

TEST_F(SheetPanelTest, KeysFasterThanFramesAllArrive) {
  openGrid();
  click("row/0");
  queueKey(plain(key('N')));
  queueText(U"бег 跑 ##1 %s");
  queueKey(plain(Key::Enter));
  queueKey(plain(key('L')));
  settle();
  EXPECT_THAT(clipNames(), ElementsAre("бег 跑 ##1 %s"));
  EXPECT_EQ(editor.motion()->repeat, 1);
  EXPECT_THAT(host.shownText, HasSubstr("бег 跑 ##1 %s\n"));
}

TEST_F(SheetPanelTest, ATypedGridShowsAtOnceKeepsClipsAndIsOneStep) {
  openGrid();
  makeRowClip(1, "run");
  const std::size_t before = undoSteps();
  press('G');
  click("field/Cell W");
  type("3");
  type("2");
  EXPECT_EQ(editor.sheet()->grid->cell.w, 32);
  press(Key::Enter);
  EXPECT_EQ(undoSteps(), before + 1);
  EXPECT_THAT(cellNumbers(), ElementsAre(2, 3, -1, -1));
  fill("Count Cols", "4");
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 5, 6, 7));
}

TEST_F(SheetPanelTest, LeftoverPixelsGetANotice) {
  openGrid();
  fill("Cell W", "15");
  EXPECT_THAT(host.shownText, HasSubstr("4 px on the right"));
}

TEST_F(SheetPanelTest, TheGridCanBeDraggedAndEscapeTakesADragBack) {
  openGrid();
  press('G');
  drag(pixel(32, 8), pixel(28, 8));
  EXPECT_EQ(editor.sheet()->grid->cell, (Size{14, 16}));
  drag(pixel(6, 6), pixel(7, 8));
  EXPECT_EQ(editor.sheet()->grid->offset, (Point{1, 2}));
  drag(pixel(22, 8), pixel(24, 8));
  EXPECT_EQ(editor.sheet()->grid->spacing, (Point{2, 0}));
  EXPECT_EQ(undoSteps(), 3U);

  const Grid kept = *editor.sheet()->grid;
  grab(pixel(6, 8), pixel(12, 12));
  EXPECT_NE(*editor.sheet()->grid, kept);
  press(Key::Escape);
  release();
  EXPECT_EQ(*editor.sheet()->grid, kept);
  EXPECT_EQ(undoSteps(), 3U);
}

TEST_F(SheetPanelTest, TheWheelZoomsAtThePointerAndFFits) {
  openGrid();
  const RectF fitted = app.landmarks().at("sheet/image");
  const PointF pointer = cell(6);
  send(MouseMove{pointer});
  send(MouseWheel{{0, 2}});
  EXPECT_GT(app.landmarks().at("sheet/image").w, fitted.w);
  EXPECT_NEAR(cell(6).x, pointer.x, 2);
  EXPECT_NEAR(cell(6).y, pointer.y, 2);
  press('F');
  EXPECT_EQ(app.landmarks().at("sheet/image"), fitted);
}

}  // namespace fb
