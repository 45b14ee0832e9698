#include "base/cancellation.hpp"

#include <gmock/gmock.h>

namespace fb {
namespace {

std::vector<double> fractionsOf(const std::function<void()>& work) {
  std::vector<double> fractions;
  EXPECT_TRUE(tryToFinish([&](double done) { return fractions.emplace_back(done) >= 0; }, work));
  return fractions;
}

TEST(Cancellation, StagesNestAndFractionsNeverFall) {
  const auto fractions = fractionsOf([] {
    ProgressStage stage(0, 0.5);
    reportDone(1, 2);
    reportDone(0, 2);
    stage.next(1);
    {
      const auto step = ProgressStage::step(1, 2);
      reportDone(1, 2);
    }
    reportDone(3, 2);
  });
  EXPECT_THAT(fractions, testing::ElementsAre(0, 0.25, 0.25, 0.875, 1));
}

TEST(Cancellation, CheapCheckpointsAddUp) {
  const auto fractions = fractionsOf([] {
    for (int i = 0; i < 35; ++i) checkpoint(costBetweenReports / 8);
  });
  EXPECT_EQ(fractions.size(), 1U + 4U);
}

TEST(Cancellation, InnerWorkWithoutAProgressStopsWithTheOuter) {
  int calls = 0;
  bool wentOn = false;
  const auto outer = [&] {
    tryToFinish({}, [] { reportDone(1, 2); });
    wentOn = true;
  };
  EXPECT_FALSE(tryToFinish([&](double) { return ++calls < 2; }, outer));
  EXPECT_FALSE(wentOn);
  reportDone(1, 2);
  EXPECT_EQ(calls, 2) << "a progress was called after its work had ended";
}

TEST(Cancellation, InnerWorkWithItsOwnProgressStopsAlone) {
  const auto fractions = fractionsOf([] {
    EXPECT_FALSE(tryToFinish([](double done) { return done == 0; }, [] { reportDone(9, 10); }));
    reportDone(1, 2);
  });
  EXPECT_THAT(fractions, testing::ElementsAre(0, 0.5));
}

TEST(Cancellation, AProgressMayPassCheckpointsItself) {
  int calls = 0;
  const Progress progress = [&](double) {
    checkpoint(costBetweenReports);
    return ++calls > 0;
  };
  EXPECT_TRUE(tryToFinish(progress, [] { reportDone(1, 2); }));
  EXPECT_EQ(calls, 2);
}

}  // namespace
}  // namespace fb
