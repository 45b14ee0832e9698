#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/free_cells.hpp"
#include "revision/new_drawings.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Rgba captionInk{250, 250, 250, 255};

/// Figures with captions, a credit line, and a last figure whose cell was deleted. As in a version 1 project, nothing
/// says that the cells were cut by hand.
struct CaptionedSheet {
  struct Page {
    std::vector<Point> feet{{30, 50}, {80, 50}, {130, 50}, {180, 50}, {230, 50}};
    Size size{320, 130};
    Point corner;
    int captionGap = 1;
  };

  static Bitmap draw(const Page& page) {
    Bitmap art(page.size);
    for (int figure = 0; figure < std::ssize(page.feet); ++figure) {
      const Point feet{page.corner.x + page.feet[figure].x, page.corner.y + page.feet[figure].y};
      support::drawFigure(art, feet, figure);
      art.fill({feet.x - 18, feet.y + page.captionGap, 36, 2}, captionInk);
      for (int letter = 0; letter < 4; ++letter)
        art.fill({feet.x - 18 + (9 * letter), feet.y + page.captionGap, 5, 6}, captionInk);
    }
    art.fill({page.corner.x + 10, page.corner.y + 120, 150, 6}, captionInk);
    return art;
  }

  /// The clip shows the first three cells, and the fourth is unused.
  void cut(const Page& page, int padding = 0) {
    const Bitmap art = draw(page);
    Sheet made{.image = "hero.png", .size = art.size()};
    for (int i = 0; i < 4; ++i) {
      const Rect ink = inkBounds(art, {page.feet[i].x - 20, page.feet[i].y - 40, 40, 40});
      made.freeCells.push_back({i + 1, {ink.x - padding, ink.y - padding, ink.w + (2 * padding), ink.h + padding}});
    }
    const SheetId id = addSheet(project, made);
    addClip(project, "run", std::vector<CellRef>{{id, freeKey(1)}, {id, freeKey(2)}, {id, freeKey(3)}});
    rememberDrawings(project, id, art);
    first = rects();
  }

  Revision revise(Bitmap art) {
    pixels = std::make_shared<const Bitmap>(std::move(art));
    const Revision revision = findRevision(project, {sheet(), pixels}).value();
    applyRevision(project, revision);
    return revision;
  }

  const Sheet& sheet() const { return *project.sheets.front(); }
  std::vector<Rect> rects() const {
    std::vector<FreeCell> cells = sheet().freeCells;
    std::ranges::sort(cells, {}, &FreeCell::id);
    std::vector<Rect> all(cells.size());
    std::ranges::transform(cells, all.begin(), &FreeCell::rect);
    return all;
  }
  std::vector<Rect> firstMovedBy(Point by) const {
    std::vector<Rect> moved = first;
    for (Rect& rect : moved) rect = {rect.x + by.x, rect.y + by.y, rect.w, rect.h};
    return moved;
  }
  std::vector<int> shownNumbers(std::size_t clip = 0) const {
    std::vector<int> numbers;
    for (const Frame& frame : project.clips.at(clip)->motion.frames)
      numbers.push_back(cellNumber(sheet(), frame.cell.key).value_or(-1));
    return numbers;
  }

  Project project;
  BitmapRef pixels;
  std::vector<Rect> first;
};

class HandCut : public testing::Test, public CaptionedSheet {};

TEST_F(HandCut, ATouchUpLeavesTheCellsAsTheyWereCut) {
  for (const int gap : {0, 1, 3}) {
    project = {};
    cut({.captionGap = gap});
    Bitmap art = draw({.captionGap = gap});
    art.at(80, 40) = {1, 2, 3, 255};
    const Revision revision = revise(std::move(art));
    EXPECT_EQ(rects(), first) << gap;
    EXPECT_EQ(summaryOf(revision), "1 drawing redrawn");
    EXPECT_EQ(describeOutgrownCells(revision), "");
  }
}

TEST_F(HandCut, RecolouredArtOnMoreCanvasTakesItsCellsAndWhatIsSetAsideAlong) {
  cut({});
  project.sheets.front().edit().setAside = {{10, 120, 150, 6}};
  project.sheets.front().edit().cutByHand = true;
  Bitmap art = draw({.size = {360, 170}, .corner = {7, 31}});
  for (Rgba& pixel : art.pixels()) std::swap(pixel.r, pixel.b);
  revise(std::move(art));
  EXPECT_EQ(rects(), firstMovedBy({7, 31}));
  EXPECT_THAT(sheet().setAside, ElementsAre(Rect{17, 151, 150, 6}));
  EXPECT_TRUE(sheet().cutByHand);
}

TEST_F(HandCut, ADrawingThatIsMovedAndTouchedUpKeepsTheShapeOfItsCell) {
  cut({}, 2);
  Page page;
  page.feet[1] = {83, 105};
  Bitmap art = draw(page);
  art.at(83, 95) = {1, 2, 3, 255};
  revise(std::move(art));
  first[1] = firstMovedBy({3, 55})[1];
  EXPECT_EQ(rects(), first);
}

TEST_F(HandCut, ACellGrowsWithItsDrawingButNotOverItsCaption) {
  cut({}, 2);
  Bitmap art = draw({});
  art.fill({78, first[1].y - 5, 3, 25}, {255, 0, 0, 255});
  EXPECT_EQ(describeOutgrownCells(revise(std::move(art))), "");
  first[1] = {first[1].x, first[1].y - 5, first[1].w, first[1].h + 5};
  EXPECT_EQ(rects(), first);
}

TEST_F(HandCut, InkThatACellCannotTakeIsNamed) {
  cut({});
  Bitmap art = draw({});
  art.fill({80, 30, 50, 2}, {255, 0, 0, 255});
  EXPECT_EQ(describeOutgrownCells(revise(std::move(art))),
            "ink runs past the edges of cells 1, 2, which stay as they were cut");
  EXPECT_EQ(rects(), first);
}

TEST_F(HandCut, WhatIsSetAsideWithinACellStays) {
  cut({});
  const std::vector<Rect> aside{inkBounds(draw({}), {first[0].x, first[0].y, first[0].w, 4}), {10, 120, 150, 6}};
  project.sheets.front().edit().setAside = aside;
  Bitmap art = draw({});
  art.at(80, 40) = {1, 2, 3, 255};
  revise(std::move(art));
  EXPECT_EQ(sheet().setAside, aside);
}

TEST_F(HandCut, ALostDrawingThatReturnsGetsItsCellBack) {
  for (const int gap : {0, 3}) {
    project = {};
    cut({.captionGap = gap}, 2);
    Bitmap art = draw({.captionGap = gap});
    art.fill(first[1], {});
    revise(std::move(art));
    ASSERT_THAT(shownNumbers(), ElementsAre(0, -1, 1));
    revise(draw({.size = {340, 140}, .corner = {9, 4}, .captionGap = gap}));
    ASSERT_THAT(shownNumbers(), ElementsAre(0, 1, 2));
    EXPECT_EQ(sheet().freeCells[1].rect, firstMovedBy({9, 4})[1]);
  }
}

TEST_F(HandCut, ScaledArtScalesItsCells) {
  cut({});
  const Bitmap art = draw({});
  Bitmap large({2 * art.width(), 2 * art.height()});
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < large.width(); ++x) large.at(x, y) = art.at(x / 2, y / 2);
  }
  revise(std::move(large));
  for (Rect& rect : first) rect = {2 * rect.x, 2 * rect.y, 2 * rect.w, 2 * rect.h};
  EXPECT_EQ(rects(), first);
}

TEST_F(HandCut, ANewDrawingIsOfferedAndJoinsItsRowBetweenItsNeighbours) {
  Page page{.feet = {{30, 50}, {80, 50}, {180, 50}, {230, 50}, {280, 50}}};
  cut(page);
  page.feet.push_back({130, 50});
  Revision revision = findRevision(project, {sheet(), std::make_shared<const Bitmap>(draw(page))}).value();
  page.feet.pop_back();
  withdrawOldDrawings(revision, draw(page));
  applyRevision(project, revision);
  EXPECT_EQ(rects(), first);
  ASSERT_EQ(drawingsOnOffer(project, sheet()).size(), 1U);
  takeNewDrawings(project, sheet().id, *revision.pixels);
  EXPECT_THAT(shownNumbers(), ElementsAre(0, 1, 2, 3));
  EXPECT_TRUE(contains(sheet().freeCells[2].rect, Point{130, 40}));
  EXPECT_THAT(drawingsOnOffer(project, sheet()), IsEmpty());
}

TEST_F(HandCut, ADeclinedDrawingIsNotOfferedAfterTheNextRevision) {
  cut({});
  revise(draw({.size = {340, 130}}));
  ASSERT_EQ(drawingsOnOffer(project, sheet()).size(), 1U);
  declineNewDrawings(project, sheet().id);
  revise(draw({.size = {350, 140}, .corner = {9, 4}}));
  EXPECT_THAT(drawingsOnOffer(project, sheet()), IsEmpty());
}

TEST_F(HandCut, ATypedGridFollowsCanvasThatIsAddedOnAllSides) {
  const Bitmap art = support::sheetOf(support::firstFigures());
  const SheetId id = addSheet(project, {.image = "hero.png", .size = art.size(), .grid = Grid{{48, 48}}});
  addClip(project, "run", std::vector<CellRef>{{id, {1, 0}}, {id, {1, 1}}});
  rememberDrawings(project, id, art);
  revise(art.cropped({-7, -11, art.width() + 30, art.height() + 13}));
  EXPECT_EQ(sheet().grid, (Grid{{48, 48}, {7, 11}}));
  EXPECT_THAT(drawingsOnOffer(project, sheet()), IsEmpty());
}

RC_GTEST_PROP(HandCutLaws, WhereverDrawingsMoveTheirCellsGoInTheSameShape, ()) {
  CaptionedSheet cutSheet;
  CaptionedSheet::Page page{.captionGap = *rc::gen::element(0, 1, 4)};
  cutSheet.cut(page);
  const std::vector<Point> before = page.feet;
  std::ranges::shuffle(page.feet, std::mt19937(*rc::gen::arbitrary<unsigned>()));
  for (Point& feet : page.feet) feet = {feet.x + *rc::gen::inRange(0, 5), feet.y + *rc::gen::inRange(0, 55)};
  page.corner = {*rc::gen::inRange(0, 30), *rc::gen::inRange(0, 30)};
  page.size = {351, 160};
  cutSheet.revise(CaptionedSheet::draw(page));
  std::vector<Rect> expected = cutSheet.first;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    expected[i].x += page.corner.x + page.feet[i].x - before[i].x;
    expected[i].y += page.corner.y + page.feet[i].y - before[i].y;
  }
  RC_ASSERT(std::ranges::equal(cutSheet.rects(), expected));
}

}  // namespace
}  // namespace fb
