#include "slicing/cell_rows.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace fb {
namespace {

void addBlockOfCells(std::vector<Rect>& rects, Rect first, int columns, int rows) {
  for (int i = 0; i < columns * rows; ++i)
    rects.push_back({first.x + (i % columns * first.w), first.y + (i / columns * first.h), first.w, first.h});
}

/// The rows' lengths, if they list the rectangles in the order in which they were added.
std::vector<std::size_t> rowLengths(const std::vector<Rect>& rects) {
  std::vector<std::size_t> lengths;
  std::size_t next = 0;
  for (const std::vector<std::size_t>& row : rowsOfCells(rects)) {
    for (const std::size_t i : row) EXPECT_EQ(i, next++);
    lengths.push_back(row.size());
  }
  return lengths;
}

TEST(CellRowsTest, BlocksSideBySideKeepRowsOfTheirOwn) {
  std::vector<Rect> rects;
  addBlockOfCells(rects, {0, 0, 24, 24}, 5, 4);
  addBlockOfCells(rects, {120, 0, 32, 32}, 2, 3);
  EXPECT_THAT(rowLengths(rects), testing::ElementsAre(5, 5, 5, 5, 2, 2, 2));
}

TEST(CellRowsTest, ALargeDrawingBesideRowsJoinsNone) {
  std::vector<Rect> rects{{0, 0, 60, 64}};
  addBlockOfCells(rects, {64, 0, 16, 16}, 3, 4);
  EXPECT_THAT(rowLengths(rects), testing::ElementsAre(1, 3, 3, 3, 3));
}

TEST(CellRowsTest, ARowEndsAtAWideGapOrAnotherGridButNotAtOneEmptyCell) {
  std::vector<Rect> rects;
  addBlockOfCells(rects, {0, 0, 16, 16}, 2, 1);
  addBlockOfCells(rects, {48, 0, 16, 16}, 2, 1);
  addBlockOfCells(rects, {140, 0, 16, 16}, 3, 1);
  addBlockOfCells(rects, {188, 0, 32, 16}, 3, 1);
  EXPECT_THAT(rowLengths(rects), testing::ElementsAre(4, 3, 3));
}

TEST(CellRowsTest, AJumpHigherThanTheFigureStaysInItsRow) {
  EXPECT_THAT(rowLengths({{0, 40, 10, 20}, {14, 18, 10, 20}, {28, 8, 10, 20}, {42, 19, 10, 20}, {56, 40, 10, 20}}),
              testing::ElementsAre(5));
}

TEST(CellRowsTest, EachRectangleIsInExactlyOneRow) {
  std::mt19937 random(7);
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  for (int round = 0; round < 200; ++round) {
    std::vector<Rect> rects(below(40));
    for (Rect& rect : rects) rect = {below(200), below(200), 1 + below(40), 1 + below(40)};
    std::vector<std::size_t> listed, all(rects.size());
    std::iota(all.begin(), all.end(), 0);
    for (const std::vector<std::size_t>& row : rowsOfCells(rects)) listed.insert(listed.end(), row.begin(), row.end());
    std::ranges::sort(listed);
    ASSERT_EQ(listed, all);
  }
}

}  // namespace
}  // namespace fb
