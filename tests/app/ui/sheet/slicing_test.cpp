#include "support/headless.hpp"

namespace fb {
namespace {

class SlicingTest : public Headless {
 protected:
  void drop(const Bitmap& sheet, const std::string& name = "art.png") {
    send(DroppedFiles{{support::writeSheet(folder / name, sheet)}});
  }
  std::vector<Rect> freeRects() const {
    std::vector<Rect> rects;
    for (const FreeCell& free : editor.sheet()->freeCells) rects.push_back(free.rect);
    return rects;
  }
};

TEST_F(SlicingTest, ADroppedSheetBecomesNamedClipsWithNoNumberTyped) {
  drop(support::figureSheet(5, 3, 24, 2));
  EXPECT_EQ(editor.sheet()->grid->cell, (Size{24, 24}));
  EXPECT_TRUE(shows("proposed/2"));
  EXPECT_TRUE(shows("preview/pose"));
  EXPECT_EQ(app.idleTimeout(), Flicks{});
  press(Key::Enter);
  for (const char* name : {"idle", "run", "die"}) {
    type(name);
    press(Key::Tab);
  }
  EXPECT_THAT(clipNames(), ElementsAre("idle", "run", "die"));
  EXPECT_THAT(cellNumbers(), ElementsAre(10, 11, 12));
  EXPECT_FALSE(editor.proposal());
}

TEST_F(SlicingTest, ColumnsCanBeTakenInsteadAndAProposalDeclined) {
  openGrid(4, 3);
  click("button/Columns");
  click("command/proposal.take");
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 4, 8));
  press(Key::Escape);
  press(ctrl(key('Z')));
  click("command/proposal.decline");
  EXPECT_FALSE(shows("proposed/0"));
}

TEST_F(SlicingTest, AnotherSlicingIsOneClickAndOneUndoAway) {
  drop(support::figureSheet(4, 4, 24));
  const Sheet best = *editor.sheet();
  click("slicing/1");
  EXPECT_NE(*editor.sheet(), best);
  press(ctrl(key('Z')));
  EXPECT_EQ(*editor.sheet(), best);
}

TEST_F(SlicingTest, TheEyedropperClearsAColourAndUndoBringsItBack) {
  openGrid();
  makeRowClip(0, "idle");
  const auto alpha = [&] { return editor.document().pixelsOf(editor.selection().sheet)->at(5, 13).a; };
  press('I');
  click(pixel(5.5F, 13.5F));
  EXPECT_EQ(alpha(), 0);
  press(ctrl(key('Z')));
  EXPECT_EQ(alpha(), 255);
}

TEST_F(SlicingTest, ColoursAreAddedAndRemovedOneByOneAndGivenATolerance) {
  constexpr Rgba green{0, 200, 0, 255}, blue{0, 0, 200, 255};
  Bitmap art = support::figureSheet(4, 2);
  std::ranges::replace(art.pixels(), Rgba{}, green);
  art.fill({18, 1, 4, 3}, blue);
  art.at(6, 12) = {0, 212, 0, 255};
  drop(art);
  press('I');
  click(pixel(19.5F, 2.5F));
  EXPECT_EQ(editor.sheet()->background, Background({green, blue}));
  click("field/tolerance");
  type("12");
  press(Key::Enter);
  EXPECT_EQ(editor.document().pixelsOf(editor.selection().sheet)->at(6, 12).a, 0);
  click("key/00C800");
  EXPECT_EQ(editor.sheet()->background, Background(std::vector{blue}, 12));
  press(ctrl(key('Z')));
  press(ctrl(key('Z')));
  EXPECT_EQ(editor.sheet()->background, Background({green, blue}));
}

TEST_F(SlicingTest, FreeCellsAreDrawnShapedSplitMergedAndDeletedBesideAGrid) {
  openGrid();
  press('C');
  drag(pixel(2, 2), pixel(30, 14));
  drag(pixel(16, 8), pixel(17, 9));
  drag(pixel(31, 15), pixel(32, 16));
  EXPECT_THAT(freeRects(), ElementsAre(Rect{3, 3, 29, 13}));
  press('S');
  EXPECT_EQ(freeRects().size(), 2U);
  press('J');
  EXPECT_EQ(freeRects().size(), 1U);
  press(Key::Delete);
  EXPECT_TRUE(freeRects().empty());
  EXPECT_TRUE(editor.sheet()->grid);
  EXPECT_EQ(undoSteps(), 6U);
}

TEST_F(SlicingTest, AMarkedRegionIsDetectedOnItsOwn) {
  Bitmap mixed({128, 64});
  mixed.paste(support::figureSheet(4, 1, 32), {0, 0, 128, 32}, {0, 0});
  mixed.paste(support::figureSheet(5, 1, 16), {0, 0, 80, 16}, {8, 40});
  drop(mixed);
  press('D');
  drag(pixel(6, 37), pixel(92, 60));
  press('N');
  EXPECT_EQ(editor.motion()->frames.size(), 5U);
}

TEST_F(SlicingTest, ADroppedFolderOfFramesBecomesClips) {
  for (const char* name : {"walk_1", "walk_2", "walk_10", "Jump (1)", "Jump (2)"}) {
    support::writeSheet(folder / "frames" / (std::string(name) + ".png"), support::figureSheet(1, 1));
  }
  send(DroppedFiles{{folder / "frames"}});
  EXPECT_THAT(clipNames(), ElementsAre("Jump", "walk"));
  EXPECT_TRUE(editor.playback().hasClip());
  EXPECT_EQ(editor.document().name(), "frames");
}

TEST_F(SlicingTest, UndoingAcrossARemovedSheetShowsItsOwnPixels) {
  openGrid();
  click("menu/Sheet");
  click("item/Remove this sheet");
  drop(support::figureSheet(2, 1));
  click("button/Add");
  press(ctrl(key('Z')));
  press(ctrl(key('Z')));
  EXPECT_EQ(editor.document().pixelsOf(editor.selection().sheet)->size(), (Size{64, 48}));
}

}  // namespace
}  // namespace fb
