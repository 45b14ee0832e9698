#include <gmock/gmock.h>

#include "check/check.hpp"
#include "support/test_machines.hpp"

namespace fb {
namespace {

/// Its one finding is a lost cell, in a clip of that many further frames.
support::Wired withLongClip(int frames) {
  support::Wired wired;
  const StateId idle = wired.state("idle", 2);
  addTransition(wired.project, {.to = idle, .when = {{wired.hit}}});
  std::vector<int> cells(frames, 0);
  cells.push_back(9);
  wired.clip("long", cells);
  return wired;
}

std::vector<double> reportsOf(const support::Wired& wired) {
  std::vector<double> reports;
  const std::vector<Warning> warnings = check(wired.project, wired.pixels, [&](double fraction) {
    reports.push_back(fraction);
    return true;
  });
  EXPECT_EQ(warnings.size(), 1);
  return reports;
}

TEST(CheckProgress, RisesAndIsReportedWithinALongClip) {
  const std::vector<double> reports = reportsOf(withLongClip(100));
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_EQ(reports.front(), 0);
  EXPECT_EQ(reports.back(), 1);
  // Three rules look at each frame's pixels.
  EXPECT_GE(reports.size(), reportsOf(withLongClip(50)).size() + (3 * 50));
}

TEST(CheckProgress, StopsWhereverItIsCancelledAndInventsNothing) {
  const support::Wired wired = withLongClip(3);
  const std::size_t all = reportsOf(wired).size();
  for (std::size_t cancelAt = 1; cancelAt <= all; ++cancelAt) {
    std::size_t calls = 0;
    const std::vector<Warning> warnings =
        check(wired.project, wired.pixels, [&](double /*fraction*/) { return ++calls != cancelAt; });
    EXPECT_EQ(calls, cancelAt);
    EXPECT_THAT(warnings, testing::Each(testing::Field(&Warning::rule, "lost-cell")));
    if (cancelAt == 1) {
      EXPECT_THAT(warnings, testing::IsEmpty());
    }
  }
}

}  // namespace
}  // namespace fb
