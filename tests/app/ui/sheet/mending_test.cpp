#include "edits/free_cells.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class MendingTest : public Headless {
 protected:
  /// Two rows, each with a caption at the left. Every cell holds two figures that are 2 pixels apart.
  void openPairs(bool captionsAside = true) {
    Bitmap art({128, 64});
    Slicing slicing;
    for (const int y : {4, 36}) {
      art.fill({2, y + 6, 20, 6}, {0, 0, 0, 255});
      (captionsAside ? slicing.setAside : slicing.islands).push_back({2, y + 6, 20, 6});
      for (const int x : {32, 72}) {
        for (const int offset : {0, 16}) art.fill({x + offset, y, 14, 20}, {220, 90, 40, 255});
        slicing.islands.push_back({x, y, 30, 20});
      }
    }
    Sheet sheet{.id = SheetId{1}, .image = support::writeSheet(folder / "pairs.png", art), .size = art.size()};
    setCells(sheet, slicing, art);
    ASSERT_TRUE(saveProject({.sheets = {sheet}}, folder / "test.flipbook"));
    send(DroppedFiles{{folder / "test.flipbook"}});
  }
  std::size_t freeCount() const { return editor.sheet()->freeCells.size(); }
};

TEST_F(MendingTest, OneSplitIsOfferedForTheRestUntilTheSheetChanges) {
  openPairs();
  click(cell(0));
  press('2');
  EXPECT_EQ(freeCount(), 5U);
  press(ctrl(key('Z')));
  EXPECT_FALSE(shows("command/cells.alike"));
  press(ctrl(key('Y')));
  click("command/cells.alike");
  EXPECT_EQ(freeCount(), 8U);
  EXPECT_EQ(undoSteps(), 2U);
  EXPECT_FALSE(shows("command/cells.alike"));
}

TEST_F(MendingTest, DragsCutMergeAndSetAsideAndAClickBringsBack) {
  openPairs(false);
  click("command/tool.setAside");
  drag(pixel(0.5F, 8), pixel(10, 14));
  press('A');
  EXPECT_EQ(editor.sheet()->setAside.size(), 2U);
  press(shift(key('S')));
  drag(pixel(47, 1), pixel(47, 62));
  EXPECT_EQ(freeCount(), 6U);
  press(shift(key('J')));
  drag(pixel(40, 10), pixel(52, 12));
  EXPECT_EQ(freeCount(), 5U);
  drag(pixel(74, 10), pixel(80, 12));
  EXPECT_THAT(editor.selection().cells, ElementsAre(CellRef{editor.sheet()->id, cellByNumber(*editor.sheet(), 1)}));
  press('V');
  click(pixel(10, 45));
  EXPECT_THAT(editor.sheet()->setAside, ElementsAre(Rect{2, 10, 20, 6}));
  EXPECT_EQ(freeCount(), 6U);
}

TEST_F(MendingTest, TheSliderIsLiveAndOneUndoStepAndKeepsToPickedCells) {
  openPairs();
  grab(at("slider/nearness", 0.9F), at("slider/nearness", 0));
  EXPECT_EQ(freeCount(), 8U);
  release();
  EXPECT_EQ(undoSteps(), 1U);
  press(ctrl(key('Z')));
  click(cell(3));
  drag(at("slider/nearness", 0.9F), at("slider/nearness", 0));
  EXPECT_EQ(freeCount(), 5U);
  click(at("slider/nearness", 1));
  EXPECT_EQ(freeCount(), 4U);
  EXPECT_EQ(editor.sheet()->setAside.size(), 2U);
}

TEST_F(MendingTest, TheKnobRestsAtThePresentCellsAndComingBackChangesNothing) {
  openPairs();
  click(cell(0));
  press('2');
  click(pixel(2, 2));
  const PointF rest = at("slider/nearness", 0.22F);  // 3 px
  grab(rest, at("slider/nearness", 0));
  EXPECT_EQ(freeCount(), 8U);
  send(MouseMove{rest});
  release();
  EXPECT_EQ(freeCount(), 5U);
  EXPECT_EQ(undoSteps(), 1U);
}

TEST_F(MendingTest, AnOfferSparesCellsThatWereJustCorrected) {
  openPairs();
  click(cell(0));
  press('2');
  press('J');
  press(Key::Escape);
  click(pixel(2, 2));
  click(cell(1));
  press('2');
  press('A');
  EXPECT_EQ(freeCount(), 7U);
}

TEST_F(MendingTest, SettingAsideACellInUseNamesTheClip) {
  openPairs();
  press(Key::Enter);
  enter("idle");
  press(shift(key('A')));
  click(cell(0));
  ASSERT_TRUE(editor.notice);
  EXPECT_THAT(editor.notice->text, testing::HasSubstr("1 frame of \"idle\""));
}

TEST_F(MendingTest, AnOfferToSetAsideSparesWhatAClipShows) {
  openPairs(false);
  click(pixel(10, 45));
  press('N');
  enter("sign");
  press(shift(key('A')));
  click(pixel(10, 13));
  EXPECT_EQ(editor.sheet()->setAside.size(), 1U);
  EXPECT_FALSE(shows("command/cells.alike"));
}

TEST_F(MendingTest, OnlyCellsOfDarkInkAreLitFromBehind) {
  openPairs(false);
  EXPECT_TRUE(shows("dark cell/0") && shows("dark cell/3"));
  EXPECT_FALSE(shows("dark cell/1"));
}

TEST_F(MendingTest, DetectingAgainSaysWhatItFound) {
  openGrid();
  press(shift(key('D')));
  ASSERT_TRUE(editor.notice);
  EXPECT_EQ(editor.notice->text, "Found 12 cells, as before.");
}

TEST_F(MendingTest, CardsReadDifferentlyAndMendingEndsTheDoubt) {
  openPairs();
  const Slicing one{.islands = {{32, 4, 30, 20}}}, other{.islands = {{72, 4, 30, 20}}};
  editor.session().detections[editor.sheet()->id] = {{one, other}, false};
  const auto says = [&](std::string_view words) { return host.shownText.contains(words); };
  click(cell(0));
  EXPECT_TRUE(says("1 free (2)"));
  EXPECT_TRUE(says("press 2 to 9"));
  EXPECT_TRUE(says("Not sure"));
  press('2');
  EXPECT_FALSE(says("Not sure"));
}

TEST_F(MendingTest, APlainGridHidesTheControlsButCanBeMended) {
  openGrid(4, 1);
  EXPECT_FALSE(shows("slider/nearness"));
  click(cell(0));
  click(cell(1));
  press('J');
  EXPECT_FALSE(editor.sheet()->grid);
  EXPECT_EQ(freeCount(), 3U);
  click("mending/split");
  EXPECT_EQ(freeCount(), 4U);
}

TEST_F(MendingTest, EachRowsCaptionShowsInTheProposalAndBesideTheNameField) {
  openPairs();
  EXPECT_TRUE(shows("caption/2,10") && shows("caption/2,42"));
  press(Key::Enter);
  EXPECT_TRUE(shows("caption/2,10") && !shows("caption/2,42"));
  type("idle");
  press(Key::Tab);
  EXPECT_TRUE(!shows("caption/2,10") && shows("caption/2,42"));
  enter("run");
  EXPECT_THAT(clipNames(), ElementsAre("idle", "run"));
}

TEST_F(MendingTest, DetectingAgainAsksBeforeItReplacesATypedGrid) {
  openGrid();
  fill("Cell W", "32");
  press(shift(key('D')));
  press(Key::Enter);
  EXPECT_EQ(editor.sheet()->grid->cell.w, 32);
  click("slicing/0");
  click("button/Replace them");
  EXPECT_EQ(editor.sheet()->grid->cell.w, 16);
  EXPECT_FALSE(editor.sheet()->cutByHand);
  click("slicing/1");
  EXPECT_FALSE(editor.isModalOpen());
}

TEST_F(MendingTest, FreeCellsOfUnknownOriginAreKeptToo) {
  openPairs();
  const std::vector<FreeCell> before = editor.sheet()->freeCells;
  press('I');
  click(pixel(10, 12));
  EXPECT_TRUE(editor.sheet()->background);
  EXPECT_EQ(editor.sheet()->freeCells, before);
  press(shift(key('D')));
  EXPECT_TRUE(shows("dialog/Replace the cells?"));
}

}  // namespace
}  // namespace fb
