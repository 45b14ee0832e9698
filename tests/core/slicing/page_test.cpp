// Reading sheets that are no single grid.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/rects.hpp"
#include "slicing/page/even_cells.hpp"
#include "slicing/page/pieces.hpp"
#include "support/messy_sheets.hpp"
#include "support/pixel_font.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr Rgba pageWhite{255, 255, 255, 255}, pageTeal{0, 128, 128, 255}, boxBlue{0, 0, 255, 255};
constexpr Rgba penBlack{10, 10, 10, 255};

/// A sheet that is drawn piece by piece, and knows its frames.
class DrawnPage : public testing::Test {
 protected:
  void start(Size size, Rgba page = {}) {
    sheet = Bitmap(size);
    sheet.fill(sheet.bounds(), page);
    frames.clear();
  }

  /// A shaded oval that reaches each side of `box`.
  void drawBody(Rect box) {
    for (int y = 0; y < box.h; ++y) {
      for (int x = 0; x < box.w; ++x) {
        if (std::hypot(((x + 0.5f) / box.w) - 0.5f, ((y + 0.5f) / box.h) - 0.5f) > 0.5f) continue;
        const auto shade = [](int at, int length) { return static_cast<std::uint8_t>(30 + (at * 200 / length)); };
        sheet.at(box.x + x, box.y + y) = {shade(x, box.w), shade(y, box.h), shade(std::abs(x - y), box.w + box.h), 255};
      }
    }
  }

  void addFrame(Rect box) {
    drawBody(box);
    frames.push_back(box);
  }

  /// Figures that swell and bob in cells of `cell`.
  void addGrid(Point corner, Size cell, int columns, int rows) {
    for (int i = 0; i < columns * rows; ++i) {
      const Rect area{corner.x + (i % columns * cell.w), corner.y + (i / columns * cell.h), cell.w, cell.h};
      addFrame({area.x + 3 - (i % 2), area.y + 2 + (i % 3), area.w - 6 + (2 * (i % 2)), area.h - 6});
    }
  }

  /// Figures of unlike sizes at unlike distances, standing on `ground`.
  void addLooseRow(int left, int ground, int count) {
    for (int i = 0; i < count; ++i) {
      const int width = 18 + ((i + ground) * 7 % 11), height = 24 + ((i + ground) * 5 % 9);
      addFrame({left, ground - height, width, height});
      left += width + 3 + (i * 5 % 8);
    }
  }

  Slicing detected() {
    background = findBackgroundColour(sheet);
    cleared = support::withoutBackground(sheet, background);
    return detectCells(cleared).slicings.front();
  }

  void expectEveryFrameAndNoMore(const Slicing& found) const {
    const support::Verdict verdict =
        support::judge(support::cellsOf(found, sheet.size()), frames, support::InkCounter(cleared));
    EXPECT_EQ(verdict.found, std::ssize(frames));
    EXPECT_EQ(verdict.strays, 0);
  }

  void expectSetAside(const Slicing& found, Rect text) const {
    EXPECT_TRUE(std::ranges::any_of(found.setAside, [&](Rect aside) { return encloses(aside, text); }));
    for (const Rect cell : support::cellsOf(found, sheet.size())) EXPECT_FALSE(overlap(cell, text));
  }

  Bitmap sheet, cleared;
  std::optional<Background> background;
  std::vector<Rect> frames;
};

TEST_F(DrawnPage, SeveralGridsEachKeepTheirOwnCells) {
  start({240, 135});
  addGrid({0, 0}, {40, 45}, 6, 2);
  addGrid({0, 90}, {22, 22}, 9, 2);
  const Slicing found = detected();
  expectEveryFrameAndNoMore(found);
  ASSERT_THAT(found.islands, SizeIs(30));
  for (int i = 1; i < 6; ++i) {
    const Rect first = found.islands[0];
    EXPECT_EQ(found.islands[i], (Rect{first.x + (40 * i), first.y, first.w, first.h}));
  }
}

TEST_F(DrawnPage, OneHugeDrawingDoesNotSwallowTheSmallOnes) {
  start({300, 260});
  addFrame({0, 0, 280, 190});
  for (int i = 0; i < 7; ++i) addFrame({i % 4 * 71, 191 + (i / 4 * 33), 70, 32});
  expectEveryFrameAndNoMore(detected());
}

TEST_F(DrawnPage, DrawingsThatTouchInAnAtlasAreParted) {
  start({200, 130});
  for (const auto& [top, height] : {std::pair(0, 50), std::pair(50, 42), std::pair(92, 36)}) {
    for (int i = 0, left = 0; i < 5; ++i) {
      addFrame({left, top, 28 + ((i + top) * 7 % 13), height - (i % 3)});
      left += frames.back().w;
    }
  }
  ASSERT_LT(measureInk(sheet).parts.size(), frames.size() / 2);
  expectEveryFrameAndNoMore(detected());
}

TEST_F(DrawnPage, TheSpecksOfAnEffectStayTogetherBesideOtherFrames) {
  start({320, 140});
  addGrid({0, 0}, {27, 38}, 9, 2);
  for (int i = 0; i < 5; ++i) {
    frames.push_back({64 * i, 76, 64, 64});
    for (int speck = 0; speck < 9; ++speck) {
      const float angle = 0.7f * speck, distance = 9 + (4.f * i);
      drawBody({(64 * i) + 30 + static_cast<int>(distance * std::cos(angle)),
                106 + static_cast<int>(distance * std::sin(angle)), 4, 4});
    }
  }
  expectEveryFrameAndNoMore(detected());
}

TEST_F(DrawnPage, CaptionsAreSetAsideOnAClearOrAColouredPage) {
  for (const Rgba page : {Rgba{}, pageTeal}) {
    start({300, 130}, page);
    std::vector<Rect> captions;
    for (const char* word : {"standing", "walk", "attack"}) {
      const int ground = 40 * static_cast<int>(captions.size() + 1);
      captions.push_back(support::writeInPixels(sheet, word, {2, ground - 18}, penBlack, 2));
      addLooseRow(70, ground, 6);
    }
    const Slicing found = detected();
    expectEveryFrameAndNoMore(found);
    EXPECT_EQ(found.setAside, captions);
  }
}

TEST_F(DrawnPage, ACreditGoesWithItsFrameOrItsBanner) {
  for (const bool banner : {false, true}) {
    start({192, 84});
    addGrid({0, 0}, {32, 32}, 6, 2);
    const Rect credit{0, 64, banner ? 192 : 90, 17};
    if (banner) sheet.fill(credit, pageWhite);
    if (!banner) support::drawOutline(sheet, credit, penBlack);
    support::writeInPixels(sheet, "free for any game", {3, 66}, penBlack);
    support::writeInPixels(sheet, "version two", {3, 73}, penBlack);
    const Slicing found = detected();
    expectEveryFrameAndNoMore(found);
    expectSetAside(found, credit);
    EXPECT_THAT(found.islands, Each(testing::Field(&Rect::w, found.islands.at(0).w)));
  }
}

TEST_F(DrawnPage, ThePageIsFoundWhereBannersTakeUpItsRim) {
  start({260, 76}, pageTeal);
  for (const int top : {0, 62}) {
    sheet.fill({0, top, 260, 14}, pageWhite);
    support::writeInPixels(sheet, "sprites free to use", {4, top + 2}, penBlack, 2);
  }
  addLooseRow(4, 55, 7);
  const Slicing found = detected();
  EXPECT_EQ(background, Background(pageTeal));
  expectEveryFrameAndNoMore(found);
}

TEST_F(DrawnPage, ASheetOfLettersIsAFontAndHasNoCaptions) {
  start({208, 24});
  support::writeInPixels(sheet, "abcdefghijklmnopqrstuvwxyz", {0, 0}, penBlack, 2);
  support::writeInPixels(sheet, "abcdefghijklmnopqrstuvwxyz", {0, 12}, pageWhite, 2);
  EXPECT_THAT(detected().setAside, IsEmpty());
}

TEST_F(DrawnPage, BoxesBehindTheFramesAreTheirCellsAndAreCleared) {
  start({200, 70}, pageWhite);
  const std::vector<Rect> boxes{{4, 20, 30, 40}, {40, 20, 52, 28}, {97, 20, 24, 44}, {130, 20, 60, 40}};
  for (const Rect box : boxes) {
    sheet.fill(box, boxBlue);
    // Two specks in opposite corners, which only the box shows to be one frame.
    drawBody({box.x, box.y + 1, 7, 7});
    drawBody({rightOf(box) - 7, bottomOf(box) - 8, 7, 7});
  }
  const Rect caption = support::writeInPixels(sheet, "up", {4, 6}, penBlack, 2);
  const Slicing found = detected();
  EXPECT_EQ(background, Background({pageWhite, boxBlue}));
  EXPECT_EQ(found.islands, boxes);
  EXPECT_THAT(found.setAside, ElementsAre(caption));
}

TEST_F(DrawnPage, BoxesAtEvenStepsAreAGrid) {
  const Grid grid{{30, 26}, {9, 7}, {8, 6}};
  start({170, 80}, pageWhite);
  for (int i = 0; i < 7; ++i) {
    const Rect box = grid.rect(i % 4, i / 4);
    sheet.fill(box, boxBlue);
    drawBody({box.x + i, box.y + 4, 14, 18});
  }
  EXPECT_EQ(detected().grid, grid);
}

TEST_F(DrawnPage, APanelBehindAWholeRowIsNoCell) {
  start({230, 140}, pageWhite);
  for (const int ground : {40, 81, 130}) {
    sheet.fill({3, ground - 35, 220, 37}, boxBlue);
    addLooseRow(6, ground, 6);
  }
  expectEveryFrameAndNoMore(detected());
}

TEST_F(DrawnPage, TilesOnAKeyAreNotTakenForBoxes) {
  start({110, 30}, pageWhite);
  for (int i = 0; i < 4; ++i) {
    sheet.fill({3 + (26 * i), 3, 24, 24}, penBlack);
    sheet.fill({4 + (26 * i), 4, 22, 22}, {static_cast<std::uint8_t>(60 * i), 150, 40, 255});
  }
  EXPECT_EQ(findBackgroundColour(sheet), Background(pageWhite));
}

TEST_F(DrawnPage, LinesRoundCellsOfUnlikeSizesTellThem) {
  start({160, 90});
  const std::vector<Rect> cells{{3, 3, 30, 36}, {34, 3, 44, 36}, {79, 3, 25, 36}, {3, 40, 60, 41}, {64, 40, 40, 41}};
  for (const Rect cell : cells) {
    support::drawOutline(sheet, widened(cell, 1), {250, 40, 60, 255});
    drawBody({cell.x + 4, cell.y + 8, cell.w - 9, cell.h - 8});
  }
  EXPECT_EQ(detected().islands, cells);
}

TEST_F(DrawnPage, ABorderAndTheRulesBetweenRowsAreSetAside) {
  start({240, 130});
  support::drawOutline(sheet, sheet.bounds(), penBlack);
  const Rect rule{6, 44, 220, 1};
  sheet.fill(rule, penBlack);
  for (const int ground : {40, 82, 122}) addLooseRow(8, ground, 6);
  const Slicing found = detected();
  expectEveryFrameAndNoMore(found);
  expectSetAside(found, rule);
  expectSetAside(found, {0, 0, 240, 1});
}

TEST_F(DrawnPage, RuledPanelsBesideAFillAreNotOneDrawing) {
  start({330, 170}, pageTeal);
  support::drawOutline(sheet, sheet.bounds(), pageWhite);
  int right = 300;
  for (const int ground : {40, 86, 124, 169}) {
    sheet.fill({1, ground, right, 1}, pageWhite);
    sheet.fill({right, ground - 39, 329 - right, 40}, {0, 0, 90, 255});
    addLooseRow(6, ground - (ground % 2) - 1, 7);
    right -= 15;
  }
  const Slicing found = detected();
  EXPECT_EQ(background, Background(pageTeal));
  const auto verdict = support::judge(found.islands, frames, support::InkCounter(cleared));
  EXPECT_EQ(verdict.found, std::ssize(frames));
}

TEST_F(DrawnPage, ManyFramesAreJudgedAsFewAre) {
  start({1800, 1700});
  for (int row = 0; row < 40; ++row) addLooseRow(2 + (row % 2 * 800), 40 * (row + 1) + (row % 3), 6 + (row * 7 % 23));
  expectEveryFrameAndNoMore(detected());
}

TEST(EvenCells, AreNotGivenToAFewFramesOfALooseRow) {
  std::vector<Rect> frames;
  for (const int left : {3, 32, 61, 90, 120, 146, 177, 203, 236}) frames.push_back({left, left % 3, 21, 24});
  EXPECT_EQ(withEvenCells(frames, {}, {300, 30}), frames);
}

TEST(EvenCells, GoToFramesAtEvenStepsAndNeverReachIntoText) {
  const std::vector<Rect> frames{{4, 2, 10, 12}, {24, 0, 12, 12}, {44, 4, 9, 10}};
  EXPECT_THAT(withEvenCells(frames, {}, {64, 16}),
              ElementsAre(Rect{4, 0, 12, 14}, Rect{24, 0, 12, 14}, Rect{44, 0, 12, 14}));
  const Rect caption{45, 0, 8, 3};
  EXPECT_EQ(withEvenCells(frames, {&caption, 1}, {64, 16}), frames);
  const std::vector<Rect> uneven{{4, 2, 10, 12}, {21, 0, 12, 12}, {47, 4, 9, 10}};
  EXPECT_EQ(withEvenCells(uneven, {}, {64, 16}), uneven);
}

RC_GTEST_PROP(Pieces, HoldEachPixelOfInkOnce, ()) {
  std::mt19937 random(*rc::gen::arbitrary<unsigned>());
  Bitmap sheet({1 + support::below(40, random), 1 + support::below(40, random)});
  const int density = support::below(100, random);
  for (Rgba& pixel : sheet.pixels()) {
    if (support::below(100, random) < density) pixel = std::bit_cast<Rgba>(static_cast<std::uint32_t>(random()));
  }
  Piece all;
  for (const Piece& piece : cutAtNecks(sheet, sheet.bounds()).pieces) all.add(piece);
  RC_ASSERT(all.pixels == support::InkCounter(sheet).in(sheet.bounds()));
  RC_ASSERT(all.box == inkBounds(sheet, sheet.bounds()));
}

TEST(DetectCorpus, FindsTheFramesOfMessySheets) {
  SKIP_WITHOUT_SHARED("corpus/messy/truth.json");
  support::Score score;
  support::forEachMessySheet(support::sharedFile("corpus/messy"), [&](const support::LabelledSheet& sheet) {
    const Detection found = detectCells(support::withoutBackground(sheet.pixels, findBackgroundColour(sheet.pixels)));
    score.add(support::judge(support::cellsOf(found.slicings.front(), sheet.pixels.size()), sheet.truth.islands,
                             support::InkCounter(support::withoutBackground(sheet.pixels, sheet.background))));
  });
  EXPECT_GE(score.foundShare(), 0.92);
  EXPECT_GE(3 * score.right, 2 * score.sheets);
  EXPECT_LE(score.straysPer100(), 10);
}

}  // namespace
}  // namespace fb
