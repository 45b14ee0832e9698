#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "slicing/detect.hpp"
#include "slicing/grids/axis.hpp"

namespace fb {
namespace {

constexpr Rgba extremeInk{200, 40, 40, 255};

/// A strip of 24x8 cells, or the same on its side, that is longer than what detection measures.
Bitmap overlongStrip(bool across) {
  constexpr int count = 3001;
  static_assert(24 * count > longestMeasuredAxis);
  Bitmap strip(across ? Size{24 * count, 8} : Size{8, 24 * count});
  for (int i = 0; i < count; ++i) {
    const int start = (24 * i) + 4, length = 14 + (i % 3);
    strip.fill(across ? Rect{start, 1, length, 6} : Rect{1, start, 6, length}, extremeInk);
  }
  return strip;
}

TEST(ExtremeSheets, ALongSideIsMeasuredOnlyAtItsStart) {
  for (const bool across : {true, false}) {
    const Bitmap strip = overlongStrip(across);
    const Axis axis = measureAxis(strip, measureInk(strip), across ? Along::Across : Along::Down);
    EXPECT_EQ(axis.flow.size(), longestMeasuredAxis + 1);
    EXPECT_EQ(detectCells(strip).slicings.front().grid, Grid{across ? Size(24, 8) : Size(8, 24)});
  }
}

TEST(ExtremeSheets, InkAtTheFarEndIsNeverLeftOut) {
  const Rect first{1, 0, 2, 1}, last{200'001, 0, 2, 1};
  Bitmap line({last.x + last.w, 1});
  line.fill(last, extremeInk);
  EXPECT_EQ(detectCells(line).slicings.front().grid, Grid{line.size()});
  EXPECT_FALSE(detectCells(line).sure);
  for (int x = first.x; x < 160; x += 8) line.fill({x, 0, first.w, 1}, extremeInk);
  for (const Slicing& slicing : detectCells(line).slicings) {
    EXPECT_TRUE(slicing.grid ? slicing.grid->cellAt(line.size(), {last.x + 1, 0}).has_value()
                             : slicing.islands.back() == last);
  }
}

TEST(ExtremeSheets, MoreIslandsThanASheetHoldsAreRefused) {
  Bitmap line({4 * (maxCells + 1), 1});
  for (int x = 0; x < line.width(); x += 4) line.at(x, 0) = extremeInk;
  EXPECT_EQ(sliceIntoIslands(line).error().cause, "has too many islands: the limit is 1000000");
}

TEST(ExtremeSheets, TheBackgroundIsTheColourOfOverHalfTheRim) {
  EXPECT_TRUE(rc::check([] {
    // With two rows that differ, every pixel is on the rim and there are no guide lines.
    Bitmap sheet({*rc::gen::inRange(2, 6), 2});
    std::map<int, int> counts;
    for (int x = 0; x < sheet.width(); ++x) {
      for (int y = 0; y < 2; ++y) {
        const auto red = *rc::gen::inRange<std::uint8_t>(0, 3);
        sheet.at(x, y) = {red, 0, 0, 255};
        counts[red] += x == 0 || x == sheet.width() - 1 ? 2 : 1;
      }
    }
    std::optional<Rgba> expected;
    for (const auto [red, count] : counts) {
      if (count > sheet.width() + 2 && counts.size() > 1) expected = Rgba{static_cast<std::uint8_t>(red), 0, 0, 255};
    }
    RC_ASSERT(findBackgroundColour(sheet) == expected);
  }));
}

}  // namespace
}  // namespace fb
