#include <gmock/gmock.h>

#include <random>

#include "edits/cell_edits.hpp"
#include "edits/free_cells.hpp"
#include "edits/mending/alike.hpp"
#include "edits/mending/nearness.hpp"
#include "merge/merge.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class MendingCells : public testing::Test {
 protected:
  static constexpr Rgba red{220, 40, 40, 255}, black{0, 0, 0, 255};

  void draw(std::initializer_list<Rect> rects, Rgba colour = red) {
    for (const Rect rect : rects) pixels.fill(rect, colour);
  }
  void slice(const Slicing& slicing) {
    Sheet sliced{.image = "/art/sheet.png", .size = pixels.size()};
    setCells(sliced, slicing, pixels);
    id = addSheet(project, sliced);
  }
  const Sheet& sheet() const { return *project.findSheet(id); }
  std::vector<CellKey> numbered(std::initializer_list<int> numbers) const {
    std::vector<CellKey> keys;
    for (const int number : numbers) keys.push_back(cellByNumber(sheet(), number));
    return keys;
  }
  std::vector<Rect> rects() const {
    std::vector<Rect> all;
    for (const FreeCell& cell : sheet().freeCells) all.push_back(cell.rect);
    return all;
  }
  /// Returns what is then offered.
  AlikeCells apply(const Correction& correction) {
    const std::vector<CellKey> made = applyRecut(project, id, correction.recut, pixels);
    return findAlike(sheet(), pixels, correction, made);
  }

  Bitmap pixels{{160, 96}};
  Project project;
  SheetId id = SheetId::None;
};

TEST_F(MendingCells, ACellIsSplitAtItsGapsAndNecksHoweverUnevenTheyAre) {
  draw({{0, 0, 10, 20}, {13, 0, 24, 20}, {37, 9, 1, 1}, {38, 0, 15, 20}});
  EXPECT_THAT(splitIntoCount(pixels, {0, 0, 53, 20}, 3).rects,
              ElementsAre(Rect{0, 0, 10, 20}, Rect{13, 0, 24, 20}, Rect{37, 0, 16, 20}));
}

TEST_F(MendingCells, DrawingsThatTouchAllOverAreSplitEvenlyIntoRowsAndColumns) {
  draw({{0, 0, 30, 12}, {0, 12, 20, 12}});
  EXPECT_THAT(splitAtValleys(pixels, {0, 0, 30, 24}, {3, 2}).rects,
              ElementsAre(Rect{0, 0, 10, 12}, Rect{10, 0, 10, 12}, Rect{20, 0, 10, 12}, Rect{0, 12, 10, 12},
                          Rect{10, 12, 10, 12}));
}

TEST_F(MendingCells, ACountAloneFindsItsColumnsAndRows) {
  draw({{0, 0, 8, 8}, {10, 0, 8, 8}, {20, 0, 8, 8}, {0, 10, 8, 8}, {10, 10, 8, 8}, {20, 10, 8, 8}});
  EXPECT_THAT(splitIntoCount(pixels, {0, 0, 28, 18}, 6).rects,
              testing::AllOf(testing::SizeIs(6), testing::Contains(Rect{20, 10, 8, 8})));
}

TEST_F(MendingCells, DrawingsOfMixedSizesPartAtTheirNecksButKeepTheirThinEnds) {
  draw({{0, 0, 20, 30}, {20, 5, 1, 1}, {21, 0, 12, 12}, {33, 5, 14, 1}, {21, 14, 14, 16}});
  EXPECT_THAT(splitAtNecks(pixels, {0, 0, 47, 30}, {8, 8}, 0.15).rects,
              ElementsAre(Rect{0, 0, 21, 30}, Rect{21, 0, 26, 12}, Rect{21, 14, 14, 16}));
}

TEST_F(MendingCells, ABoxTakesAStraySpeckFromANeighbourButAStrokeTakesWholeCells) {
  draw({{0, 0, 20, 20}, {24, 2, 2, 2}, {30, 8, 2, 2}, {36, 14, 2, 2}});
  slice({.islands = {{0, 0, 26, 20}, {30, 8, 2, 2}, {36, 14, 2, 2}}});
  EXPECT_THAT(mergeWithin(sheet(), pixels, {22, 0, 20, 20}).recut.added,
              ElementsAre(Rect{24, 2, 14, 14}, Rect{0, 0, 20, 20}));
  EXPECT_THAT(mergeWithin(sheet(), pixels, {24, 8, 7, 1}).recut.added, ElementsAre(Rect{0, 0, 32, 20}));
}

TEST_F(MendingCells, RingsOfSparksThatTouchAreSplitEvenlyAndNotThroughTheirMiddles) {
  for (int i = 0; i < 360; ++i) {
    const double angle = i * 0.0349;
    draw({{(i / 180 * 60) + static_cast<int>(30 + (29.9 * std::cos(angle))),
           static_cast<int>(30 + (29.9 * std::sin(angle))), 1, 1}});
  }
  EXPECT_THAT(splitIntoCount(pixels, {0, 0, 120, 60}, 2).rects, ElementsAre(Rect{0, 0, 60, 60}, Rect{60, 0, 60, 60}));
}

TEST_F(MendingCells, APaddedCellIsSplitIntoEqualOnes) {
  draw({{3, 2, 8, 12}, {21, 4, 8, 10}});
  EXPECT_THAT(splitIntoCount(pixels, {0, 0, 32, 16}, 2).rects, ElementsAre(Rect{0, 0, 16, 16}, Rect{16, 0, 16, 16}));
}

TEST_F(MendingCells, ALineSlipsIntoTheValleyAndSparesCellsThatItOnlyEnters) {
  draw({{0, 0, 10, 10}, {0, 11, 10, 5}, {20, 0, 10, 10}, {20, 11, 10, 5}, {40, 0, 10, 16}});
  slice({.islands = {{0, 0, 10, 16}, {20, 0, 10, 16}, {40, 0, 10, 16}}});
  apply(cutAlongLine(sheet(), pixels, {-2, 8}, {42, 9}, 3));
  EXPECT_THAT(rects(), testing::UnorderedElementsAre(Rect{0, 0, 10, 10}, Rect{0, 11, 10, 5}, Rect{20, 0, 10, 10},
                                                     Rect{20, 11, 10, 5}, Rect{40, 0, 10, 16}));
}

TEST_F(MendingCells, BetweenTilesThatTouchALineSlipsToTheChangeOfColour) {
  draw({{0, 0, 16, 16}});
  draw({{16, 0, 16, 16}}, black);
  EXPECT_THAT(splitNear(pixels, {0, 0, 32, 16}, true, 14, 3).rects,
              ElementsAre(Rect{0, 0, 16, 16}, Rect{16, 0, 16, 16}));
}

TEST_F(MendingCells, ASlantedLinePartsDrawingsWhoseBoxesOverlap) {
  draw({{0, 0, 14, 4}, {0, 0, 4, 14}, {6, 16, 14, 4}, {16, 6, 4, 14}});
  slice({.islands = {{0, 0, 20, 20}}});
  apply(cutAlongLine(sheet(), pixels, {0, 20}, {20, 0}, 3));
  EXPECT_THAT(rects(), ElementsAre(Rect{0, 0, 14, 14}, Rect{6, 6, 14, 14}));
}

TEST_F(MendingCells, AfterASplitCellsThatHoldTwoOrThreeSuchPiecesAreOfferedButNoSolidOne) {
  draw({{0, 0, 10, 10}, {11, 0, 10, 10}, {30, 0, 10, 10}, {41, 0, 10, 10}, {52, 0, 10, 10}, {70, 0, 21, 10}});
  slice({.islands = {{0, 0, 21, 10}, {30, 0, 32, 10}, {70, 0, 21, 10}}});
  const AlikeCells alike = apply(splitCells(sheet(), pixels, numbered({0}), {2, 0}));
  EXPECT_EQ(alike.count, 1);
  EXPECT_THAT(alike.recut.added, ElementsAre(Rect{30, 0, 10, 10}, Rect{41, 0, 10, 10}, Rect{52, 0, 10, 10}));
}

TEST_F(MendingCells, AfterAMergeSuchSpecksElsewhereAreOffered) {
  const auto specks = {Rect{0, 0, 4, 4}, Rect{8, 6, 4, 4}, Rect{18, 1, 4, 4}, Rect{27, 5, 3, 3}, Rect{60, 0, 12, 10}};
  draw(specks);
  slice({.islands = specks});
  const AlikeCells alike = apply(mergeCells(sheet(), pixels, numbered({0, 1})));
  EXPECT_THAT(alike.recut.added, ElementsAre(Rect{18, 1, 12, 7}));
}

TEST_F(MendingCells, TextOfOneHeightAndColourIsSetAsideAndBroughtBackTogether) {
  draw({{0, 0, 20, 6}, {0, 30, 9, 7}}, black);
  draw({{30, 0, 16, 20}, {30, 30, 16, 6}});
  slice({.islands = {{0, 0, 20, 6}, {30, 0, 16, 20}, {0, 30, 9, 7}, {30, 30, 16, 6}}});
  const std::vector<Rect> before = rects();
  apply({.recut = apply(setCellsAside(sheet(), pixels, numbered({0}))).recut});
  EXPECT_THAT(sheet().setAside, ElementsAre(Rect{0, 0, 20, 6}, Rect{0, 30, 9, 7}));
  EXPECT_TRUE(sheet().cutByHand);
  apply({.recut = apply(bringBack({sheet().setAside.data(), 1})).recut});
  EXPECT_EQ(rects(), before);
  EXPECT_THAT(sheet().setAside, IsEmpty());
}

TEST_F(MendingCells, NearnessRegroupsPartsAndLeavesWhatIsSetAside) {
  draw({{0, 0, 10, 10}, {12, 0, 10, 10}, {27, 0, 10, 10}, {0, 11, 30, 4}, {62, 2, 6, 6}});
  slice({.islands = {{0, 0, 37, 10}, {60, 0, 10, 10}}, .setAside = {{0, 11, 30, 4}}});
  const NearnessGroups groups = NearnessGroups::measure(sheet(), pixels).value();
  EXPECT_EQ(groups.recutAt(2).added.size(), 3U);
  EXPECT_THAT(groups.recutAt(3).added, ElementsAre(Rect{0, 0, 22, 10}, Rect{27, 0, 10, 10}));
  EXPECT_TRUE(groups.recutAt(6).empty());
  EXPECT_THAT(groups.recutAt(48).added, ElementsAre(Rect{0, 0, 68, 10}));
  EXPECT_TRUE(NearnessGroups::measure(sheet(), pixels, numbered({1}))->recutAt(0).empty());
}

TEST_F(MendingCells, NearnessRestsWhereItMatchesTheCellsAndNoJoinCoversWhatIsSetAside) {
  draw({{0, 0, 10, 10}, {12, 0, 4, 10}, {30, 0, 10, 10}, {42, 0, 4, 10}, {60, 0, 10, 10}, {90, 0, 4, 10}});
  draw({{0, 40, 30, 10}, {32, 52, 10, 10}, {0, 54, 20, 20}});
  slice({.islands = {{0, 0, 16, 10}, {30, 0, 16, 10}, {60, 0, 34, 10}, {0, 40, 30, 10}, {32, 52, 10, 10}},
         .setAside = {{0, 54, 20, 20}}});
  const NearnessGroups groups = NearnessGroups::measure(sheet(), pixels).value();
  EXPECT_THAT(groups.recutAt(3).removed, IsEmpty());
  EXPECT_THAT(groups.recutAt(4).removed, IsEmpty());
  EXPECT_EQ(groups.recutAt(2).added.size(), 6U);
}

TEST_F(MendingCells, WhatACellHeldOutsideADetectedRegionKeepsACell) {
  draw({{2, 2, 4, 8}, {10, 0, 16, 16}});
  slice({.islands = {{2, 0, 24, 16}}});
  EXPECT_EQ(detectRegion(project, id, {8, 0, 30, 20}, pixels).size(), 1U);
  EXPECT_THAT(rects(), testing::AllOf(testing::SizeIs(2), testing::Contains(Rect{2, 2, 4, 8})));
}

TEST_F(MendingCells, AFrameGetsItsDrawingBackWithItsCell) {
  draw({{2, 2, 8, 8}, {40, 4, 8, 12}, {66, 2, 6, 8}});
  slice({.grid = Grid{.cell = {32, 32}}});
  const ClipId clip = addClip(project, "walk", {{{id, {0, 0}}, {id, {0, 1}}}});
  const auto shown = [&](int frame) { return cellRect(project, project.findClip(clip)->motion.frames[frame].cell); };
  apply(setCellsAside(sheet(), pixels, numbered({0, 1})));
  apply(bringBack({&sheet().setAside[1], 1}));
  EXPECT_FALSE(shown(0));
  EXPECT_EQ(shown(1), (Rect{32, 0, 32, 32}));
  apply(mergeWithin(sheet(), pixels, {0, 0, 64, 32}));
  EXPECT_EQ(shown(0), (Rect{0, 0, 64, 32}));
}

TEST_F(MendingCells, NoOfferCutsACellIntoFarMorePiecesThanTheExample) {
  draw({{0, 0, 10, 10}, {11, 0, 10, 10}});
  for (int i = 0; i < 9; ++i) draw({{40 + (i % 3 * 11), i / 3 * 11, 10, 10}});
  slice({.islands = {{0, 0, 21, 10}, {40, 0, 32, 32}}});
  EXPECT_EQ(apply(splitCells(sheet(), pixels, numbered({0}), {2, 0})).count, 0);
}

TEST_F(MendingCells, NoCorrectionLosesInk) {
  std::mt19937 random(3);
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
  for (int i = 0; i < 40; ++i) draw({{below(150), below(90), 1 + below(12), 1 + below(12)}});
  slice({.grid = Grid{.cell = {32, 32}}});
  for (int step = 0; step < 100; ++step) {
    const auto some = numbered({below(cellCount(sheet())), below(cellCount(sheet()))});
    const auto anywhere = [&] { return toFloat(Point{below(160), below(96)}); };
    Correction correction;
    switch (cellCount(sheet()) < 4 ? 0 : below(9)) {
      case 0: correction = splitCells(sheet(), pixels, some, {1 + below(5), below(4)}); break;
      case 1: correction = mergeCells(sheet(), pixels, some); break;
      case 2: correction = cutAlongLine(sheet(), pixels, anywhere(), anywhere(), 2); break;
      case 3: correction = setCellsAside(sheet(), pixels, some); break;
      case 4: correction = bringBack(sheet().setAside); break;
      case 5: correction = mergeWithin(sheet(), pixels, {below(140), below(80), 1 + below(50), 1 + below(50)}); break;
      case 6: detectRegion(project, id, {below(140), below(80), 1 + below(70), 1 + below(70)}, pixels); break;
      case 7:
        setFreeCellRect(project, {id, some[0]}, {below(140), below(80), 1 + below(50), 1 + below(50)}, pixels);
        break;
      default: correction.recut = NearnessGroups::measure(sheet(), pixels)->recutAt(below(4));
    }
    const AlikeCells alike = apply(correction);
    if (alike.count < cellCount(sheet()) / 2) apply({.recut = alike.recut});
    ASSERT_TRUE(validate(project));
    Bitmap rest = pixels.clone();
    for (const MendedCell& cell : cellsToMend(sheet(), pixels)) rest.fill(cell.rect, {});
    for (const Rect rect : sheet().setAside) rest.fill(rect, {});
    ASSERT_FALSE(hasInk(rest, rest.bounds())) << "step " << step;
  }
}

TEST_F(MendingCells, FramesPlayAsBeforeWhenAGridBecomesFreeCells) {
  draw({{2, 2, 8, 8}, {40, 4, 8, 8}, {66, 2, 6, 8}, {84, 2, 6, 8}});
  slice({.grid = Grid{.cell = {32, 32}}});
  project.editSheet(id)->pivot = PointF{5, 30};
  const ClipId clip = addClip(project, "walk", {{{id, {0, 1}}, {id, {2, 4}}}});
  apply(splitCells(sheet(), pixels, numbered({2}), {2, 0}));
  EXPECT_FALSE(sheet().grid);
  const Motion& motion = project.findClip(clip)->motion;
  EXPECT_EQ(cellRect(project, motion.frames[0].cell), (Rect{32, 0, 32, 32}));
  EXPECT_EQ(cellRect(project, motion.frames[1].cell), (Rect{128, 64, 32, 32}));
  EXPECT_EQ(pivotOf(project, motion, motion.frames[0]), (PointF{5, 30}));
  EXPECT_EQ(rects().size(), 5U);
}

TEST_F(MendingCells, TwoPeoplesCorrectionsMergeUnlessTheyRecutTheSameCell) {
  draw({{0, 0, 10, 10}, {20, 0, 10, 10}, {31, 0, 10, 10}, {42, 0, 10, 10}, {60, 0, 10, 10}});
  slice({.islands = {{0, 0, 10, 10}, {20, 0, 32, 10}}, .setAside = {{60, 0, 10, 10}}});
  const auto with = [&](const Correction& correction) {
    Project side = project;
    applyRecut(side, id, correction.recut, pixels);
    return side;
  };
  const auto merged =
      mergeProjects(project, with(setCellsAside(sheet(), pixels, numbered({0}))), with(bringBack(sheet().setAside)));
  const auto& [both, report] = merged.value();
  EXPECT_THAT(report.conflicts, IsEmpty());
  EXPECT_THAT(both.sheets[0]->setAside, ElementsAre(Rect{0, 0, 10, 10}));
  EXPECT_EQ(both.sheets[0]->freeCells.size(), 2U);
  EXPECT_TRUE(both.sheets[0]->cutByHand);

  const auto clash = mergeProjects(project, with(cutAlongLine(sheet(), pixels, {41, -1}, {41, 12}, 1)),
                                   with(splitCells(sheet(), pixels, numbered({1}), {3, 0})));
  const auto& [kept, told] = clash.value();
  EXPECT_EQ(told.conflicts.size(), 1U);
}

TEST_F(MendingCells, ASetAsideRectangleWithoutAreaIsRefused) {
  slice({.grid = Grid{.cell = {32, 32}}, .setAside = {{0, 0, 4, 4}, {0, 0, 0, 4}}});
  EXPECT_EQ(validate(project).error().place, "sheets[0].setAside[1]");
}

}  // namespace
}  // namespace fb
