#include "import/like/cells_like.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

namespace fb {
namespace {

/// Placeholder art, in which detection has little to go by.
enum class Placeholder { Tiles, Blocks, TwoBlocks, Specks, AnyBlocks, Noise, End };

Bitmap placeholderSheet(Placeholder kind, Point count, Size cell, std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const auto anyColour = [&] {
    return Rgba{static_cast<std::uint8_t>(below(256)), static_cast<std::uint8_t>(below(256)), 90, 255};
  };
  Bitmap sheet({count.x * cell.w, count.y * cell.h});
  for (int i = 0; i < count.x * count.y; ++i) {
    const auto eighths = [&](int x, int y, int w, int h) {
      return Rect{(i % count.x * cell.w) + (x * cell.w / 8), (i / count.x * cell.h) + (y * cell.h / 8), w * cell.w / 8,
                  h * cell.h / 8};
    };
    if (kind == Placeholder::Tiles) sheet.fill(eighths(0, 0, 8, 8), anyColour());
    if (kind == Placeholder::Blocks) sheet.fill(eighths(2, 2, 4, 4), anyColour());
    if (kind == Placeholder::Specks) sheet.fill(eighths(1, 1, 1, 1), anyColour());
    if (kind == Placeholder::AnyBlocks) {
      // Compilers differ in the order in which they evaluate arguments, and must all draw the same.
      const Rgba colour = anyColour();
      const int height = 2 + below(3), width = 2 + below(3), top = 1 + below(3), left = 1 + below(3);
      sheet.fill(eighths(left, top, width, height), colour);
    }
    for (int half = 0; kind == Placeholder::TwoBlocks && half < 2; ++half)
      sheet.fill(eighths(1 + (4 * half), 2, 2, 5), anyColour());
    for (int dot = 0; kind == Placeholder::Noise && dot < 64; ++dot)
      sheet.fill(eighths(dot % 8, dot / 8, 1, 1), anyColour());
  }
  return sheet;
}

/// Returns a line about the miss, or nothing.
std::string missedGrid(Placeholder kind, Point modelCount, Size modelCell, Point count, Size cell,
                       std::mt19937& random) {
  const Bitmap first = placeholderSheet(kind, modelCount, modelCell, random);
  const Bitmap second = placeholderSheet(kind, count, cell, random);
  const Sheet model{.size = first.size(), .grid = Grid{modelCell}};
  const Grid found = detectCellsLike({{}, model, &first}, second, detectCells(second)).slicings[0].grid.value();
  if (found == Grid{cell}) return "";
  return fmt::format("kind {}: took {}x{} for {}x{} cells of {}x{}\n", std::to_underlying(kind), found.cell.w,
                     found.cell.h, count.x, count.y, cell.w, cell.h);
}

TEST(CellsLike, TheSameColumnsAndRowsAreNearlyAlwaysFoundAtAnySizeOfCell) {
  std::mt19937 random(1);
  const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
  std::string misses;
  for (int round = 0; round < 120; ++round) {
    const auto kind = static_cast<Placeholder>(round % std::to_underlying(Placeholder::End));
    const Point count{between(1, 5), between(1, 3)};
    const Size from{8 * between(2, 4), 8 * between(2, 4)}, to{8 * between(2, 5), 8 * between(2, 5)};
    misses += missedGrid(kind, count, from, count, to, random);
  }
  EXPECT_LE(std::ranges::count(misses, '\n'), 2) << misses;
}

TEST(CellsLike, MoreColumnsAndRowsAreToldFromLargerCells) {
  std::mt19937 random(2);
  const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
  for (int round = 0; round < 50; ++round) {
    const auto kind =
        static_cast<Placeholder>(round % std::to_underlying(Placeholder::Noise));  // That hides its seams.
    const Point fewer{between(2, 5), between(1, 3)}, more{fewer.x + between(0, 4), fewer.y + between(0, 2)};
    const int side = 8 * between(2, 4);
    EXPECT_EQ(missedGrid(kind, fewer, {16, 16}, more, {side, side}, random), "");
  }
}

}  // namespace
}  // namespace fb
