#include "edits/steady_rows.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "edits/free_cells.hpp"
#include "edits/row_captions.hpp"
#include "support/labelled_sheets.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::Each;
using testing::ElementsAre;

class SteadyRowsTest : public testing::Test {
 protected:
  /// Draws a body with its top left at `corner`, and a thick arm that pulls its box and its mass to one side.
  Rect drawBody(Point corner, int arm = 0, int height = 20) {
    const Rect body{corner.x, corner.y, 8, height};
    const Rect reach{arm < 0 ? corner.x + arm : corner.x + 8, corner.y + 2, std::abs(arm), 10};
    pixels.fill(body, {200, 90, 40, 255});
    pixels.fill(reach, {40, 90, 200, 255});
    corners.push_back(corner);
    return united(body, reach);
  }

  /// Where each body's corner is drawn, from the pivot.
  std::vector<Point> placesOfBodies(const std::vector<Rect>& cells) {
    Sheet sheet{.size = pixels.size()};
    setCells(sheet, {.islands = cells}, pixels);
    std::vector<Point> places;
    for (const FreeCell& cell : sheet.freeCells) {
      const Point corner = corners[places.size()];
      places.push_back(rounded(toFloat(Point{corner.x - cell.rect.x, corner.y - cell.rect.y}) - *cell.pivot));
    }
    return places;
  }

  Bitmap pixels{{256, 128}};
  std::vector<Point> corners;
};

TEST_F(SteadyRowsTest, BodiesLineUpWhereverTheirArmsReach) {
  const auto places = placesOfBodies(
      {drawBody({10, 10}), drawBody({33, 10}, 9), drawBody({70, 10}, -9), drawBody({85, 10}, 4), drawBody({111, 10})});
  EXPECT_THAT(places, Each(Point{-4, -20}));
}

TEST_F(SteadyRowsTest, AJumpKeepsItsHeight) {
  const auto places = placesOfBodies(
      {drawBody({10, 20}), drawBody({31, 14}), drawBody({56, 9}), drawBody({75, 15}), drawBody({99, 20})});
  EXPECT_THAT(places, ElementsAre(Point{-4, -20}, Point{-4, -26}, Point{-4, -31}, Point{-4, -25}, Point{-4, -20}));
}

TEST_F(SteadyRowsTest, FiguresThatHangFromOneLineStandOnTheirOwnFeet) {
  const auto places = placesOfBodies({drawBody({10, 0}), drawBody({31, 0}, 0, 14), drawBody({56, 0}, 0, 17)});
  EXPECT_THAT(places, ElementsAre(Point{-4, -20}, Point{-4, -14}, Point{-4, -17}));
}

TEST_F(SteadyRowsTest, OneRowOfAGridWhoseTopsAreLevelByChanceKeepsItsHeights) {
  std::vector<Rect> cells;
  for (const int y : {0, 40}) {
    for (const int i : {0, 1, 2}) cells.push_back(drawBody({10 + (30 * i), y + (3 * i)}, 0, 20 - (3 * i)));
  }
  for (const int i : {0, 1, 2}) cells.push_back(drawBody({10 + (30 * i), 80}, 0, i == 2 ? 12 : 20));
  cells[6] = {6, 80, 16, 20};
  pixels.fill({6, 98, 16, 2}, {200, 90, 40, 255});
  EXPECT_EQ(placesOfBodies(cells).back().y, -20);
}

TEST_F(SteadyRowsTest, FiguresThatWerePastedCarelesslyStandOnTheirOwnFeet) {
  const auto places = placesOfBodies({drawBody({10, 12}), drawBody({31, 9}), drawBody({56, 13}), drawBody({75, 10}),
                                      drawBody({99, 14}), drawBody({120, 11})});
  EXPECT_THAT(places, Each(Point{-4, -20}));
}

TEST_F(SteadyRowsTest, CellsOfAGridKeepTheArtistsAlignmentEvenIfItWasResized) {
  const std::vector<Rect> cells{{0, 0, 32, 32}, {32, 0, 32, 32}, {65, 0, 32, 32}, {0, 32, 32, 32}};
  for (const Point corner : {Point{10, 8}, {32 + 13, 6}, {65 + 10, 8}, {10, 32 + 8}}) drawBody(corner);
  EXPECT_THAT(placesOfBodies(cells), ElementsAre(Point{-4, -20}, Point{-1, -22}, Point{-4, -20}, Point{-4, -20}));
}

TEST_F(SteadyRowsTest, ANewCellLinesUpWithThoseThatAreKept) {
  Sheet sheet{.size = pixels.size(),
              .freeCells = {{1, drawBody({10, 10}), PointF{1, 18}}, {2, drawBody({40, 10}, -3)}}};
  steadyRows(sheet, pixels, {freeKey(1)});
  EXPECT_EQ(sheet.freeCells[0].pivot, (PointF{1, 18}));
  EXPECT_EQ(sheet.freeCells[1].pivot, (PointF{4, 18}));
}

/// How far frames move from each to the next, against the artist's own alignment.
struct RowJitter {
  double across = 0, down = 0;
  int rows = 0, exactRows = 0;

  void addRow(const std::vector<PointF>& pivots) {
    PointF sum;
    for (std::size_t i = 0; i < pivots.size(); ++i) {
      const PointF step = pivots[(i + 1) % pivots.size()] - pivots[i];
      sum = sum + PointF{std::abs(step.x), std::abs(step.y)};
    }
    across += sum.x / pivots.size();
    down += sum.y / pivots.size();
    exactRows += sum == PointF{};
    ++rows;
  }

  std::string text() const {
    return fmt::format("{:.2f} px across, {:.2f} px down, {} of {} rows exact", across / rows, down / rows, exactRows,
                       rows);
  }
};

/// Lays the row's drawings out again as tight cells with uneven gaps.
void measureTightRow(const Bitmap& art, const Grid& grid, int row, std::mt19937& random, RowJitter& alone,
                     RowJitter& linedUp) {
  const int columns = grid.columns(art.size());
  Bitmap tight({columns * (grid.cell.w + 8), grid.cell.h});
  Slicing slicing;
  std::vector<PointF> corners;
  for (int column = 0, x = 0; column < columns; ++column) {
    const Rect cell = grid.rect(column, row), ink = inkBounds(art, cell);
    if (isEmpty(ink)) continue;
    tight.paste(art, ink, {x, ink.y - cell.y});
    slicing.islands.push_back({x, ink.y - cell.y, ink.w, ink.h});
    corners.push_back(toFloat(Point{ink.x - cell.x, ink.y - cell.y}));
    x += ink.w + 2 + support::below(7, random);
  }
  if (corners.size() < 3) return;
  Sheet sheet{.size = tight.size()};
  setCells(sheet, slicing, tight);
  std::vector<PointF> feet, pivots;
  for (const FreeCell& cell : sheet.freeCells) {
    feet.push_back(corners[feet.size()] + *findFeet(tight, cell.rect));
    pivots.push_back(corners[pivots.size()] + *cell.pivot);
  }
  alone.addRow(feet);
  linedUp.addRow(pivots);
}

TEST(SteadyRowsCorpus, TightRowsComeCloserToTheirTrueAlignmentThanByEachFramesFeet) {
  SKIP_WITHOUT_SHARED("corpus/truth.json");
  RowJitter alone, linedUp;
  std::mt19937 random(5);
  support::forEachCorpusSheet(support::sharedFile("corpus"), [&](const support::LabelledSheet& sheet) {
    const Bitmap art = support::withoutBackground(sheet.pixels, sheet.background);
    for (int row = 0; sheet.truth.grid && row < sheet.truth.grid->rows(art.size()); ++row)
      measureTightRow(art, *sheet.truth.grid, row, random, alone, linedUp);
  });
  fmt::print("each on its feet: {}\nlined up: {}\n", alone.text(), linedUp.text());
  EXPECT_LT(linedUp.across, alone.across);
  EXPECT_LT(linedUp.down, alone.down / 3);
  EXPECT_GT(linedUp.exactRows, 2 * alone.exactRows);
}

/// The caption of each of three rows, which lie at y = 20, 60 and 100 and are 20 high.
std::vector<std::optional<Rect>> captionsOfThreeRows(const std::vector<Rect>& setAside,
                                                     const Bitmap* pixels = nullptr) {
  Sheet sheet{.id = SheetId{1}, .size = {200, 200}, .setAside = setAside};
  for (int i = 0; i < 6; ++i) sheet.freeCells.push_back({i + 1, {60 + (i % 2 * 24), 20 + (i / 2 * 40), 20, 20}});
  const RowCaptions captions(sheet, pixels);
  const auto frameOf = [&](int id) { return Frame{.cell = {sheet.id, freeKey(id)}}; };
  EXPECT_FALSE(captions.of({frameOf(1), frameOf(3)}));
  return {captions.of({frameOf(1), frameOf(2)}), captions.of({frameOf(3)}), captions.of({frameOf(5)})};
}

TEST(RowCaptionsTest, ATextBetweenTwoRowsGoesByTheHabitOfTheSheet) {
  const Rect top{60, 6, 30, 8}, second{60, 46, 30, 8}, third{60, 86, 30, 8}, bottom{60, 126, 30, 8};
  EXPECT_THAT(captionsOfThreeRows({top, second, third}), ElementsAre(top, second, third));
  EXPECT_THAT(captionsOfThreeRows({second, third, bottom}), ElementsAre(second, third, bottom));
}

TEST(RowCaptionsTest, ABannerACreditOrAThickRuleIsNoCaption) {
  Bitmap pixels({200, 200});
  const auto write = [&](Rect line) {
    for (int x = 0; x < line.w; x += 3) pixels.fill({line.x + x, line.y, 2, line.h}, {0, 0, 0, 255});
    return line;
  };
  const Rect banner = write({0, 4, 200, 12}), rule{50, 50, 90, 5}, name = write({60, 88, 29, 7});
  pixels.fill(rule, {0, 0, 0, 255});
  EXPECT_THAT(captionsOfThreeRows({banner, rule, name}, &pixels), ElementsAre(std::nullopt, std::nullopt, name));
  const Rect first = write({60, 123, 59, 5}), second = write({60, 130, 59, 5}), third = write({60, 137, 59, 5});
  EXPECT_THAT(captionsOfThreeRows({united(first, third)}, &pixels), Each(std::nullopt));
  EXPECT_THAT(captionsOfThreeRows({first, second}, &pixels), Each(std::nullopt));
}

TEST(RowCaptionsTest, WordsAtTheLeftAreJoinedAndARuleOrAFarBannerIsNoCaption) {
  EXPECT_THAT(
      captionsOfThreeRows({{4, 26, 20, 8}, {28, 26, 12, 8}, {4, 66, 30, 8}, {0, 96, 200, 1}, {0, 180, 200, 16}}),
      ElementsAre(Rect{4, 26, 36, 8}, Rect{4, 66, 30, 8}, std::nullopt));
}

}  // namespace
}  // namespace fb
