#include <flipbook/flipbook.hpp>

#include <gtest/gtest.h>

namespace flipbook {
namespace {

TEST(QuietStep, AStateKeepsItsSpeedAfterAStepThatUsedUpItsBudget) {
  using std::chrono::milliseconds;
  const Loaded slow = parse(R"({"format": "flipbook", "version": 1, "sprites": [{"rect": [0, 0, 0, 0]}],
    "clips": [{"name": "walk", "frames": [{"sprite": 0, "ms": 100}]}],
    "machine": {"states": [{"name": "walk", "clip": "walk", "speed": 0.5}]}})");
  Machine machine(*slow);
  machine.advance(std::chrono::hours(24 * 365));
  machine.advance(milliseconds(10));
  EXPECT_EQ(toMilliseconds(machine.player().time()), 5);
}

}  // namespace
}  // namespace flipbook
