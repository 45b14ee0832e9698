// Jobs on real threads.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <future>
#include <thread>

#include "editor/jobs/latest_result.hpp"
#include "editor/jobs/modal_job.hpp"

namespace fb {
namespace {

constexpr Flicks longEnough = std::chrono::minutes(4);

/// Reports progress until it is cancelled. `started` is no latch, as mingw-w64's can miss its wake-up.
void workUntilCancelled(const Progress& progress, std::promise<void>& started) {
  progress(0.25);
  started.set_value();
  while (progress(0.25)) std::this_thread::yield();
}

TEST(Job, RunsOnAnotherThreadAndGivesItsResult) {
  Job<std::thread::id> job([](const Progress&) { return std::this_thread::get_id(); });
  EXPECT_NE(job.take().value(), std::this_thread::get_id());
}

TEST(Job, ReportsItsProgressAndStopsWhenCancelled) {
  std::promise<void> started;
  Job<void> job([&](const Progress& progress) {
    workUntilCancelled(progress, started);
    return reportProgress(progress, 1);
  });
  started.get_future().wait();
  EXPECT_EQ(job.fraction(), 0.25);
  EXPECT_FALSE(job.isDone());
  job.cancel();
  EXPECT_TRUE(isCancelled(job.take().error()));
}

TEST(Job, HasStoppedOnceItIsDestroyed) {
  std::promise<void> started;
  bool stopped = false;
  {
    const Job<bool> job([&](const Progress& progress) {
      workUntilCancelled(progress, started);
      return stopped = true;
    });
    started.get_future().wait();
  }
  EXPECT_TRUE(stopped);
}

TEST(Job, WhatItThrowsIsAnError) {
  const auto causeOf = []<class Exception>(const Exception& exception) {
    return Job<int>([=](const Progress&) -> int { throw Exception(exception); }).take().error().cause;
  };
  EXPECT_EQ(causeOf(std::bad_alloc()), "there is not enough memory");
  EXPECT_EQ(causeOf(std::runtime_error("the disk has gone")), "the disk has gone");
}

TEST(LatestResult, WorkOnAnEarlierInputIsCancelledAndNeverShows) {
  LatestResult<int, int> latest;
  std::promise<void> started;
  latest.update(1, [&] {
    return [&](const Progress& progress) {
      workUntilCancelled(progress, started);
      return 1;
    };
  });
  started.get_future().wait();
  while (!latest.update(2, [] { return [](const Progress&) { return 2; }; })) ASSERT_FALSE(latest.result());
  EXPECT_EQ(latest.result()->value(), 2);
  EXPECT_FALSE(latest.isOutOfDate(2));
}

RC_GTEST_PROP(LatestResult, EndsOnTheLastInputHoweverThatChanged, ()) {
  const auto inputs = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 3)));
  LatestResult<int, int> latest;
  const auto update = [&](int input) {
    latest.update(input, [=] { return [=](const Progress& progress) { return progress(0.5) ? input : -1; }; });
  };
  for (const int input : inputs) update(input);
  while (latest.isOutOfDate(inputs.back())) update(inputs.back());
  RC_ASSERT(latest.result()->value() == inputs.back());
}

TEST(ModalJob, OnlyOneThatWritesHasAnOutcomeAfterItIsCancelled) {
  for (const JobKind kind : {JobKind::Reading, JobKind::Writing}) {
    std::promise<void> started;
    ModalJob job;
    job.start("Working", kind, [&](const Progress& progress) {
      workUntilCancelled(progress, started);
      return Action();
    });
    started.get_future().wait();
    job.cancel();
    EXPECT_EQ(job.takeOutcome(longEnough).has_value(), kind == JobKind::Writing);
    EXPECT_FALSE(job.isRunning());
  }
}

}  // namespace
}  // namespace fb
