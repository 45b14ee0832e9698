#include "edits/stretch.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace fb {
namespace {

using namespace std::chrono_literals;

Motion motionLasting(const std::vector<Flicks>& times) {
  Motion motion;
  for (const Flicks time : times) motion.frames.push_back({.duration = time});
  numberFrames(motion);
  return motion;
}

TEST(Stretch, KeepsProportionsAndLeavesOtherFrames) {
  Motion motion = motionLasting({100ms, 50ms, 70ms, 150ms});
  stretchFrames(motion, {FrameId{1}, FrameId{2}, FrameId{4}}, 600ms);
  EXPECT_EQ(motion, motionLasting({200ms, 100ms, 70ms, 300ms}));
}

TEST(Stretch, OthersMakeUpForAFrameAtItsLimit) {
  Motion motion = motionLasting({100ms, 2ms, 300ms});
  stretchFrames(motion, allFrameIds(motion), 41ms);
  EXPECT_EQ(motion, motionLasting({10ms, 1ms, 30ms}));
  stretchFrames(motion, allFrameIds(motion), 0ms);
  EXPECT_EQ(motion, motionLasting({1ms, 1ms, 1ms}));
}

/// Short and long times are equally likely, so that both limits are met.
Flicks anyTimeUpTo(Flicks most) {
  const double share = *rc::gen::resize(100, rc::gen::inRange(0, 1001)) / 1000.0;
  const double ratio = static_cast<double>(most.count()) / static_cast<double>(shortestFrameTime.count());
  return std::min(most, Flicks(std::llround(static_cast<double>(shortestFrameTime.count()) * std::pow(ratio, share))));
}

RC_GTEST_PROP(Stretch, TheTotalIsExactAndFramesWithinTheirLimitsShareOneFactor, ()) {
  std::vector<Flicks> times(*rc::gen::inRange(1, 40));
  for (Flicks& time : times) time = anyTimeUpTo(longestFrameTime);
  const auto count = std::ssize(times);
  const Flicks total = anyTimeUpTo(2 * count * longestFrameTime);
  Motion motion = motionLasting(times);
  stretchFrames(motion, allFrameIds(motion), total);

  RC_ASSERT(totalTime(motion).count() ==
            std::clamp<Flicks>(total, count * shortestFrameTime, count * longestFrameTime).count());
  std::vector<double> factors;
  for (std::size_t i = 0; i < times.size(); ++i) {
    const Flicks time = motion.frames[i].duration;
    RC_ASSERT(time.count() >= shortestFrameTime.count() && time.count() <= longestFrameTime.count());
    if (time != shortestFrameTime && time != longestFrameTime)
      factors.push_back(static_cast<double>(time.count()) / static_cast<double>(times[i].count()));
  }
  for (const double factor : factors) RC_ASSERT(std::abs((factor / factors.front()) - 1) < 1e-4);
}

}  // namespace
}  // namespace fb
