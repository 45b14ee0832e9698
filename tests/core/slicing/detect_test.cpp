// Finding a sheet's key colour, grid and islands from its pixels.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "image/bitmap_transforms.hpp"
#include "image/resizing.hpp"
#include "slicing/name_hint.hpp"
#include "support/labelled_sheets.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

using support::LabelledSheet;
using testing::ElementsAre;

constexpr Rgba drawnInk{200, 90, 40, 255}, drawnKey{255, 0, 255, 255}, drawnGuide{0, 90, 90, 255};

/// Round, shaded figures that bob and swell a little from frame to frame.
LabelledSheet blobSheet(int columns, int rows, Size cell, int empty = 0, float radius = 0.36f) {
  LabelledSheet sheet{"blobs", Bitmap({columns * cell.w, rows * cell.h}), {Grid{cell}}};
  for (int number = 0; number < (columns * rows) - empty; ++number) {
    const Rect area = sheet.truth.grid->rect(number % columns, number / columns);
    for (int y = 0; y < cell.h; ++y) {
      for (int x = 0; x < cell.w; ++x) {
        const float across = ((x + 0.5f) / cell.w) - 0.5f, down = ((y + 0.5f - (number % 2)) / cell.h) - 0.5f;
        if (std::hypot(across, down) > radius + (0.02f * (number % 3))) continue;
        sheet.pixels.at(area.x + x, area.y + y) = {static_cast<std::uint8_t>(x * 255 / cell.w), 120,
                                                   static_cast<std::uint8_t>(y * 200 / cell.h), 255};
      }
    }
  }
  return sheet;
}

Bitmap onBackground(Bitmap sheet, Rgba colour) {
  std::ranges::replace(sheet.pixels(), Rgba{}, colour);
  return sheet;
}

Bitmap blocksAt(Size size, std::initializer_list<Rect> blocks) {
  Bitmap sheet(size);
  for (const Rect block : blocks) sheet.fill(block, drawnInk);
  return sheet;
}

Bitmap withGuides(const LabelledSheet& source, int margin, int thickness) {
  LabelledSheet sheet = support::relaid(source, {margin, thickness});
  Bitmap ruled = onBackground(Bitmap(sheet.pixels.size()), drawnGuide);
  for (const Rect cell : support::cellsOf(sheet.truth, ruled.size())) ruled.paste(sheet.pixels, cell, {cell.x, cell.y});
  return ruled;
}

std::optional<Grid> bestGrid(const Bitmap& sheet, std::string_view name = {}) {
  return detectCells(sheet, name).slicings.front().grid;
}

TEST(Detect, FindsPlainSheetsAndStrips) {
  EXPECT_EQ(bestGrid(blobSheet(6, 4, {24, 32}).pixels), (Grid{{24, 32}}));
  EXPECT_EQ(bestGrid(blobSheet(7, 1, {21, 30}).pixels), (Grid{{21, 30}}));
  EXPECT_EQ(bestGrid(blobSheet(1, 5, {16, 16}).pixels), (Grid{{16, 16}}));
  EXPECT_EQ(bestGrid(blobSheet(2, 1, {32, 32}).pixels), (Grid{{32, 32}}));
  EXPECT_EQ(bestGrid(support::figureSheet(4, 2)), (Grid{{16, 16}}));
}

TEST(Detect, PartsFramesThatTouch) {
  EXPECT_EQ(bestGrid(blobSheet(5, 3, {20, 20}, 0, 0.52f).pixels), (Grid{{20, 20}}));
  EXPECT_EQ(bestGrid(blobSheet(6, 1, {16, 16}, 0, 1).pixels), (Grid{{16, 16}}));
}

TEST(Detect, KeepsSparksWithTheirFrameAndPassesEmptyCells) {
  Bitmap sheet = blobSheet(6, 3, {32, 32}, 4, 0.22f).pixels;
  for (int column = 0; column < 6; ++column) sheet.fill({(column * 32) + 28, 2 + column, 2, 2}, drawnInk);
  sheet.fill({64, 32, 32, 32}, {});
  EXPECT_EQ(bestGrid(sheet), (Grid{{32, 32}}));
}

TEST(Detect, FindsMarginsGapsAndSpareCanvas) {
  const LabelledSheet sheet = blobSheet(5, 3, {24, 24});
  EXPECT_EQ(bestGrid(support::relaid(sheet, {2, 2}).pixels), (Grid{{24, 24}, {2, 2}, {2, 2}}));
  EXPECT_EQ(bestGrid(support::relaid(sheet, {.spare = true}).pixels), (Grid{{24, 24}}));
}

// Not every one: a few small figures on spare canvas fit a rounder grid as well.
TEST(Detect, FindsNearlyEveryGridHoweverItIsLaidOut) {
  std::mt19937 random(1);
  const auto below = [&](int limit) { return support::below(limit, random); };
  int right = 0;
  for (int round = 0; round < 200; ++round) {
    const int columns = 3 + below(6), rows = 1 + below(4), width = 14 + below(27), height = width - 2 + below(14);
    const LabelledSheet sheet = blobSheet(columns, rows, {width, height}, rows > 1 ? below(columns) : 0);
    right += support::isDetected(support::relaid(sheet, support::randomLayout(random)));
  }
  EXPECT_GE(right, 190);
}

RC_GTEST_PROP(Detect, EverySlicingOfAnyImageHoldsAllItsInk, ()) {
  Bitmap sheet({*rc::gen::inRange(1, 70), *rc::gen::inRange(1, 70)});
  std::mt19937 random(*rc::gen::arbitrary<unsigned>());
  const auto below = [&](int limit) { return support::below(limit, random); };
  for (int blocks = below(30); blocks > 0; --blocks) {
    sheet.fill({below(sheet.width()), below(sheet.height()), 1 + below(9), 1 + below(9)},
               {static_cast<std::uint8_t>(blocks), 0, 0, static_cast<std::uint8_t>(1 + below(255))});
  }
  const Detection found = detectCells(sheet, below(2) == 0 ? "" : "a_9x12.png");
  RC_ASSERT(!found.slicings.empty() && found.slicings.size() <= 3U);
  for (const Slicing& slicing : found.slicings) {
    Bitmap rest = sheet.clone();
    for (const Rect cell : support::cellsOf(slicing, sheet.size())) rest.fill(cell, {});
    for (const Rect aside : slicing.setAside) rest.fill(aside, {});
    RC_ASSERT(!hasInk(rest, rest.bounds()));
  }
}

TEST(Detect, LeavesGuideLinesOutOfTheCells) {
  const LabelledSheet sheet = blobSheet(4, 2, {20, 26}, 1);
  EXPECT_EQ(bestGrid(withGuides(sheet, 1, 1)), (Grid{{20, 26}, {1, 1}, {1, 1}}));
  EXPECT_EQ(bestGrid(withGuides(sheet, 0, 2)), (Grid{{20, 26}, {0, 0}, {2, 2}}));
  Bitmap spare = withGuides(sheet, 1, 1).cropped({-3, -2, 128, 64});
  spare.at(24, 10) = drawnInk;
  EXPECT_EQ(bestGrid(spare), (Grid{{20, 26}, {4, 3}, {1, 1}}));
}

TEST(Detect, GuideLinesMayBeThinnerRoundTheSheetThanInIt) {
  const LabelledSheet sheet = blobSheet(4, 2, {20, 26});
  for (const auto& [margin, gap] : {std::pair{1, 3}, {2, 3}, {1, 2}}) {
    const Bitmap ruled = onBackground(withGuides(sheet, margin, gap), drawnKey);
    EXPECT_EQ(findBackgroundColour(ruled), drawnKey);
    EXPECT_EQ(bestGrid(support::withoutBackground(ruled, drawnKey)), (Grid{{20, 26}, {margin, margin}, {gap, gap}}));
  }
}

TEST(Detect, LeavesAnOutlineRoundEachCellOutOfIt) {
  for (const int margin : {1, 2}) {
    const LabelledSheet sheet = support::relaid(blobSheet(4, 2, {20, 26}, 1), {margin, 3});
    Bitmap boxed(sheet.pixels.size());
    for (const Rect cell : support::cellsOf(sheet.truth, boxed.size())) {
      if (hasInk(sheet.pixels, cell)) boxed.fill({cell.x - 1, cell.y - 1, cell.w + 2, cell.h + 2}, drawnGuide);
      boxed.paste(sheet.pixels, cell, {cell.x, cell.y});
    }
    EXPECT_EQ(findBackgroundColour(onBackground(boxed.clone(), drawnKey)), drawnKey);
    EXPECT_EQ(bestGrid(boxed), sheet.truth.grid);
  }
}

TEST(Detect, FollowsAFractionalPitchToWithinAPixel) {
  for (const Size size : {Size{512, 50}, Size{377, 113}, Size{256, 77}}) {
    const int rows = size.h > 64 ? 3 : 1;
    const Bitmap source = blobSheet(10, rows, {64, 64}).pixels;
    const Bitmap sheet = resizedNearest(source, {size.w / 640.0, 0, size.w}, {size.h / (64.0 * rows), 0, size.h});
    const std::vector<Rect> cells = support::cellsOf(detectCells(sheet).slicings.front(), size);
    ASSERT_EQ(std::ssize(cells), 10 * rows);
    for (int i = 0; i < 10 * rows; ++i) {
      const int column = i % 10, row = i / 10;
      EXPECT_NEAR(cells[i].x, column * size.w / 10.0, 1);
      EXPECT_NEAR(cells[i].y, 1.0 * row * size.h / rows, 1);
      EXPECT_EQ((Size{cells[i].w, cells[i].h}), (Size{cells[0].w, cells[0].h}));
    }
  }
}

TEST(Detect, DoesNotTakeDitheringOrLargePixelsForTinyCells) {
  Bitmap sheet = blobSheet(5, 1, {46, 42}, 0, 0.46f).pixels;
  for (int i = 0; i < sheet.width() * sheet.height(); ++i) {
    const int x = i % sheet.width(), y = i / sheet.width();
    if ((x + y) % 2 == 0) sheet.at(x, y) = {};
  }
  EXPECT_EQ(bestGrid(sheet), (Grid{{46, 42}}));
  EXPECT_EQ(bestGrid(enlarged(sheet, 4)), (Grid{{184, 168}}));
}

TEST(Detect, SeesThroughAFlatColourThatWasNotCleared) {
  EXPECT_EQ(bestGrid(onBackground(blobSheet(4, 2, {24, 64}, 0, 0.2f).pixels, drawnGuide)), (Grid{{24, 64}}));
}

TEST(Detect, SetsStrayPixelsOutsideTheCellsAside) {
  LabelledSheet sheet = support::relaid(blobSheet(5, 3, {24, 24}), {2, 2});
  sheet.pixels.at(0, 0) = sheet.pixels.at(131, 40) = drawnInk;
  const Slicing found = detectCells(sheet.pixels).slicings.front();
  EXPECT_EQ(found.grid, sheet.truth.grid);
  EXPECT_THAT(found.setAside, ElementsAre(Rect{0, 0, 1, 1}, Rect{131, 40, 1, 1}));
}

TEST(Detect, DoesNotTakeOutlinesForGuides) {
  Bitmap tiles = onBackground(Bitmap({64, 16}), drawnGuide);
  for (int x = 1; x < 64; x += 16) tiles.fill({x, 1, 14, 14}, drawnInk);
  EXPECT_EQ(bestGrid(tiles), (Grid{{16, 16}}));
}

TEST(Detect, TakesAStillAsOneCell) {
  const Detection still = detectCells(blobSheet(1, 1, {40, 56}).pixels);
  EXPECT_EQ(still.slicings.front().grid, (Grid{{40, 56}}));
  EXPECT_TRUE(still.sure);
  EXPECT_EQ(bestGrid(Bitmap({9, 7})), (Grid{{9, 7}}));
  EXPECT_EQ(bestGrid(onBackground(Bitmap({64, 32}), drawnInk)), (Grid{{64, 32}}));
}

TEST(Detect, OffersOtherSlicings) {
  const Detection found = detectCells(blobSheet(4, 2, {24, 24}).pixels);
  EXPECT_TRUE(found.sure);
  ASSERT_EQ(found.slicings.size(), 3U);
  for (const int other : {1, 2}) {
    EXPECT_FALSE(support::isRight(found.slicings[other], found.slicings[0], blobSheet(4, 2, {24, 24}).pixels));
  }
}

TEST(Detect, FollowsANameOnlyWhereThePixelsAllow) {
  const Bitmap sheet = blobSheet(8, 1, {24, 24}).pixels;
  EXPECT_EQ(bestGrid(sheet, "pairs_48x24.png"), (Grid{{48, 24}}));
  EXPECT_EQ(bestGrid(sheet, "pairs_strip4.png"), (Grid{{48, 24}}));
  EXPECT_EQ(bestGrid(sheet, "wrong_32x24.png"), (Grid{{24, 24}}));
  EXPECT_EQ(bestGrid(sheet, "own size 192x24.png"), (Grid{{24, 24}}));
  // Flat colour says nothing, so the name decides.
  EXPECT_EQ(bestGrid(onBackground(Bitmap({128, 96}), drawnInk), "hero_32x48.png"), (Grid{{32, 48}}));
}

TEST(Detect, ReadsNames) {
  const Size image{256, 256};
  EXPECT_EQ(hintInName("Fox-2x (32X48).PNG", image).cell, (Size{32, 48}));
  EXPECT_EQ(hintInName("32x48.png", image).cell, (Size{32, 48}));
  EXPECT_EQ(hintInName("boom_4x2.png", image).count, (Size{4, 2}));
  EXPECT_EQ(hintInName("Run_Strip12.png", image).count, (Size{12, 1}));
  for (const char* name : {"", "x", "airstrip.png", "a_99999999999x8.png", "a_300x8.png", "0x0.png", "8x-8"}) {
    EXPECT_EQ(hintInName(name, image).cell, Size{}) << name;
    EXPECT_EQ(hintInName(name, image).count, Size{}) << name;
  }
}

TEST(BackgroundColour, IsTheBackgroundOfAnOpaqueSheet) {
  const LabelledSheet sheet = blobSheet(4, 2, {20, 20});
  EXPECT_EQ(findBackgroundColour(onBackground(sheet.pixels.clone(), drawnKey)), drawnKey);
  EXPECT_EQ(findBackgroundColour(onBackground(withGuides(sheet, 1, 1), drawnKey)), drawnKey);
  EXPECT_EQ(findBackgroundColour(sheet.pixels), std::nullopt);
  EXPECT_EQ(findBackgroundColour(blobSheet(4, 2, {20, 20}, 0, 1).pixels), std::nullopt);
  EXPECT_EQ(findBackgroundColour(onBackground(Bitmap({8, 8}), drawnKey)), std::nullopt);
}

TEST(BackgroundColour, MayBeAGarishKeyThatDrawingsCrowdFromTheRim) {
  Bitmap sheet = blobSheet(3, 1, {20, 20}, 0, 1).pixels;
  for (const int x : {13, 33, 53}) sheet.fill({x, 0, 7, 20}, drawnKey);
  EXPECT_EQ(findBackgroundColour(sheet), drawnKey);
}

TEST(BackgroundColour, IsNotTheColourOfBlocksBetweenItsStripes) {
  const Bitmap sheet = blocksAt({64, 16}, {{2, 2, 12, 12}, {18, 2, 12, 12}, {34, 2, 12, 12}, {50, 2, 12, 12}});
  EXPECT_EQ(findBackgroundColour(onBackground(sheet.clone(), drawnKey)), drawnKey);
}

TEST(Islands, ComeInReadingOrderWhereThereIsNoGrid) {
  const Rect a{3, 9, 20, 22}, b{31, 2, 34, 30}, c{80, 12, 14, 25}, d{10, 45, 41, 18}, e{60, 41, 25, 33};
  const Bitmap sheet = blocksAt({101, 79}, {a, b, c, d, e});
  EXPECT_THAT(findIslands(sheet), ElementsAre(a, b, c, d, e));
  EXPECT_THAT(detectCells(sheet).slicings.front().islands, ElementsAre(a, b, c, d, e));
  EXPECT_THAT(findIslands(Bitmap({4, 4})), testing::IsEmpty());
}

TEST(Islands, TakeInSparksAndNearParts) {
  const Bitmap sheet = blocksAt({90, 40}, {{2, 10, 20, 20}, {27, 8, 2, 2}, {50, 14, 18, 20}, {53, 3, 12, 10}});
  EXPECT_THAT(findIslands(sheet), ElementsAre(Rect{2, 8, 27, 22}, Rect{50, 3, 18, 31}));
}

TEST(Islands, StayApartInATightAtlas) {
  const Rect a{0, 0, 20, 20}, b{21, 0, 17, 22}, c{39, 0, 22, 15};
  EXPECT_THAT(findIslands(blocksAt({64, 32}, {a, b, c})), ElementsAre(a, b, c));
}

TEST(DetectCorpus, FindsNineInTenAsTheyAreAndLaidOutAgain) {
  SKIP_WITHOUT_SHARED("corpus/truth.json");
  int sheets = 0, right = 0, grids = 0, rightRelaid = 0;
  std::mt19937 random(2);
  support::forEachCorpusSheet(support::sharedFile("corpus"), [&](const LabelledSheet& sheet) {
    ++sheets;
    right += support::isDetected(sheet);
    if (!sheet.truth.grid) return;
    ++grids;
    rightRelaid += support::isDetected(support::relaid(sheet, support::randomLayout(random)));
  });
  ASSERT_GT(grids, 0);
  EXPECT_GE(right, 0.9 * sheets);
  EXPECT_GE(rightRelaid, 0.9 * grids);
}

}  // namespace
}  // namespace fb
