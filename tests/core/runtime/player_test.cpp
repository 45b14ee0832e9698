#include "core/runtime/test_clips.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstring>

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::descriptorOf;
using clips::even;
using clips::eventsOf;

constexpr Flicks year = 24h * 365;

/// The frames that show every 100 ms, as digits.
std::string framesShown(Clip clip, Direction direction, int count, double speed = 1) {
  clip.direction = direction;
  const Descriptor descriptor = descriptorOf({std::move(clip)});
  Player player(descriptor);
  player.setSpeed(speed);
  std::string shown;
  for (int i = 0; i < count; ++i, player.advance(100ms)) shown += std::to_string(player.frame());
  return shown;
}

std::array<float, 4> numbers(RectF rect) { return {rect.x, rect.y, rect.w, rect.h}; }

TEST(Order, FollowsTheDirection) {
  EXPECT_EQ(framesShown(even("a", 4, 100), Direction::Forward, 9), "012301230");
  EXPECT_EQ(framesShown(even("a", 4, 100), Direction::Reverse, 9), "321032103");
  EXPECT_EQ(framesShown(even("a", 5, 100), Direction::PingPong, 10), "0123432101");
  EXPECT_EQ(framesShown(even("a", 4, 100), Direction::PingPongReverse, 9), "321012321");
}

TEST(Order, PingPongNeverDoublesAnEnd) {
  EXPECT_EQ(framesShown(even("a", 1, 100), Direction::PingPong, 3), "000");
  EXPECT_EQ(framesShown(even("a", 2, 100), Direction::PingPong, 4), "0101");
  EXPECT_EQ(framesShown(even("a", 4, 100, 1), Direction::PingPong, 9), "012321000");
  EXPECT_EQ(framesShown(even("a", 2, 100, 2), Direction::PingPong, 7), "0101000");
}

TEST(Order, TheIntroPlaysOnce) {
  Clip clip = even("a", 5, 100);
  clip.intro = 2;
  EXPECT_EQ(framesShown(clip, Direction::Reverse, 9), "014324324");
  EXPECT_EQ(framesShown(clip, Direction::Forward, 7, -1), "4324324");
  clip.repeat = 2;
  EXPECT_EQ(framesShown(clip, Direction::Forward, 10, -1), "4324321000");
}

TEST(Player, FinishesWhenTheLastFrameRunsOut) {
  for (const int count : {3, 1}) {
    const Descriptor descriptor = descriptorOf({even("a", count, 200, 1)});
    Player player(descriptor);
    player.advance(count * 200ms - Flicks(1));
    EXPECT_FALSE(player.finished());
    EXPECT_EQ(eventsOf(player, Flicks(1)), "a:end");
    EXPECT_TRUE(player.finished());
    EXPECT_EQ(player.progress(), 1);
  }
}

TEST(Player, NothingFiresTwiceAtTheEnd) {
  const Descriptor descriptor = descriptorOf({even("a", 8, 100, 1, {7})});
  Player player(descriptor);
  clips::Log log;
  for (int i = 1; i <= 10; ++i) {
    player.advance(100ms, log);
    EXPECT_EQ(player.frame(), std::min(i, 7));
  }
  player.advance(0ms, log);
  EXPECT_EQ(log.text, "a7 a:end");
}

TEST(Player, AClipStartedByAHandlerGetsTheRestOfTheStep) {
  const Descriptor descriptor = descriptorOf({even("a", 5, 100, 1), even("b", 2, 100, 1)});
  for (const auto step : {50ms, 70ms, 700ms}) {
    Player player(descriptor);
    int finishes = 0;
    for (auto now = step; now <= 700ms; now += step) {
      player.advance(step, [&](const Event&) { finishes += player.play("b") ? 1 : 0; });
      EXPECT_EQ(finishes, (now >= 500ms) + (now >= 700ms));
      EXPECT_EQ(player.time(), now < 500ms ? now : now - 500ms);
    }
  }
}

TEST(Player, AHandlerMayPauseOrChangeTheSpeed) {
  const Descriptor descriptor = descriptorOf({even("a", 9, 100, 1, {1})});
  Player paused(descriptor);
  paused.advance(300ms, [&](const Event&) { paused.setPaused(true); });
  EXPECT_EQ(paused.time(), 100ms);
  Player hurried(descriptor);
  hurried.advance(300ms, [&](const Event&) { hurried.setSpeed(2); });
  EXPECT_EQ(hurried.time(), 500ms);
}

TEST(Player, ALongStepFiresEveryEventInOrder) {
  const Descriptor descriptor = descriptorOf({even("a", 4, 100, 0, {2})});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 1050ms), "a2 a:loop a2 a:loop a2");
  EXPECT_EQ(player.frame(), 2);
  EXPECT_EQ(player.timeInFrame(), 50ms);
}

TEST(Player, DoesNotDrift) {
  const Descriptor descriptor = descriptorOf({even("a", 7, 50)});
  for (const int rate : {30, 60, 144}) {
    Player player(descriptor);
    for (int tick = 0; tick < 60 * rate; ++tick) player.advance(1.0 / rate);
    player.advance(25ms);
    EXPECT_EQ(player.frame(), 3);
    EXPECT_EQ(player.timeInFrame(), 25ms);
  }
}

TEST(Player, OnlyRestartRestarts) {
  const Descriptor descriptor = descriptorOf({even("a", 3, 100, 1, {0})});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 400ms), "a0 a:end");
  EXPECT_TRUE(player.play("a"));
  EXPECT_FALSE(player.play("missing"));
  EXPECT_FALSE(player.play(ClipId{7}));
  EXPECT_TRUE(player.finished());
  player.restart();
  EXPECT_EQ(eventsOf(player, 0ms), "a0");
  EXPECT_EQ(eventsOf(player, 299ms), "");
  EXPECT_EQ(eventsOf(player, 1ms), "a:end");
}

TEST(Player, SeekingAndPausingFireNothing) {
  const Descriptor descriptor = descriptorOf({even("a", 4, 100, 0, {0, 1, 2})});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 10ms), "a0");
  player.setPaused(true);
  EXPECT_EQ(eventsOf(player, 1s), "");
  player.setPaused(false);
  EXPECT_EQ(eventsOf(player, 10ms), "");
  EXPECT_EQ(player.time(), 20ms);
  player.seek(200ms);
  EXPECT_EQ(eventsOf(player, 10ms), "");
  EXPECT_EQ(player.frame(), 2);
}

TEST(Player, AQueuedClipFollowsTheEndOrTheCycle) {
  const Descriptor descriptor = descriptorOf({even("loop", 2, 100), even("twice", 2, 100, 2, {0})});
  Player player(descriptor);
  player.advance(250ms);
  EXPECT_TRUE(player.queue("twice"));
  EXPECT_EQ(eventsOf(player, 160ms), "loop:loop twice0");
  EXPECT_TRUE(player.queue("loop"));
  EXPECT_EQ(eventsOf(player, 400ms), "twice:loop twice0 twice:end");
  EXPECT_EQ(player.clip(), ClipId{0});
  EXPECT_EQ(player.time(), 10ms);
}

TEST(Player, PlaysBackwardsAndTurnsRound) {
  const Descriptor descriptor = descriptorOf({even("a", 3, 100, 1, {0, 1, 2})});
  Player player(descriptor);
  player.setSpeed(-1);
  EXPECT_EQ(eventsOf(player, 299ms), "a2 a1 a0");
  EXPECT_EQ(eventsOf(player, 1ms), "a:end");
  player.setSpeed(0.5);
  EXPECT_FALSE(player.finished());
  EXPECT_EQ(eventsOf(player, 600ms), "a1 a2 a:end");
}

TEST(Player, OddStepsChangeNothing) {
  const Descriptor descriptor = descriptorOf({even("a", 4, 100)});
  Player player(descriptor);
  player.advance(150ms);
  player.advance(-1.0);
  player.advance(std::nan(""));
  player.advance(-HUGE_VAL);
  player.advance(Flicks::min());
  EXPECT_EQ(player.time(), 150ms);
  for (const double speed : {1.0, 1e300, -1e300, 0.3}) {
    player.setSpeed(speed);
    player.advance(HUGE_VAL);
    player.advance(Flicks::max());
    EXPECT_GE(player.time(), 0ms);
    EXPECT_LT(player.time(), 400ms);
  }
}

TEST(Player, AYearWithoutFrameEventsTakesTwoCalls) {
  const Descriptor descriptor = descriptorOf({even("a", 4, 100)});
  Player player(descriptor);
  std::vector<std::int64_t> counts;
  player.advance(year + 150ms, [&](const Event& event) { counts.push_back(event.count); });
  EXPECT_EQ(counts, (std::vector<std::int64_t>{1, year / 400ms - 1}));
  EXPECT_EQ(player.time(), 150ms);
}

TEST(Player, AYearOfEventsIsCappedButArrivesOnTime) {
  const Descriptor descriptor = descriptorOf({even("a", 4, 1, 0, {1})});
  Player player(descriptor);
  int fired = 0;
  player.advance(year + 3ms, [&](const Event& event) { fired += event.kind == Event::Kind::Frame ? 1 : 0; });
  EXPECT_GE(fired, 1h / 4ms);
  EXPECT_EQ(player.time(), 3ms);
}

TEST(Player, AHandlerThatRestartsForEverDoesNotHang) {
  const Descriptor descriptor = descriptorOf({even("a", 2, 100, 0, {0})});
  Player player(descriptor);
  player.advance(1s, [&](const Event&) { player.restart(); });
  EXPECT_EQ(player.time(), 0ms);
}

TEST(Player, AFrameLongerThanTheCountdownKeepsItsTime) {
  const Descriptor descriptor = descriptorOf({even("a", 2, 20'000)});
  Player player(descriptor);
  for (int second = 0; second < 50; ++second, player.advance(1s)) EXPECT_EQ(player.frame(), second / 20 % 2);
}

TEST(Player, WithoutAClipShowsNothing) {
  const Descriptor empty;
  for (Player player : {Player(), Player(empty), Player(empty, "run")}) {
    player.restart();
    player.seekFrame(1);
    player.setSpeed(-1);
    EXPECT_FALSE(player.queue("run"));
    EXPECT_EQ(eventsOf(player, 1s), "");
    EXPECT_EQ(player.pose().rect.w, 0);
    EXPECT_FALSE(player.pose().box("hit"));
    EXPECT_EQ(player.progress(), 0);
  }
}

TEST(Player, SavedBytesCarryOnInAReloadedDescriptor) {
  std::array<char, sizeof(Player)> saved{};
  {
    const Descriptor old = descriptorOf({even("run", 4, 100), even("die", 1, 100, 1)});
    Player player(old);
    player.advance(250ms);
    player.queue("die");
    std::memcpy(saved.data(), &player, sizeof player);
  }
  const Descriptor reloaded = descriptorOf({even("die", 1, 100, 1), even("idle", 1, 100), even("run", 6, 50)});
  Player player;
  std::memcpy(&player, saved.data(), sizeof player);
  ASSERT_TRUE(player.rebind(reloaded));
  EXPECT_EQ(player.frame(), 5);
  EXPECT_EQ(eventsOf(player, 150ms), "run:loop die:end");

  const Descriptor without = descriptorOf({even("idle", 1, 100)});
  EXPECT_FALSE(player.rebind(without));
  EXPECT_EQ(player.clip(), ClipId::None);
  EXPECT_TRUE(player.play("idle"));
}

TEST(Pose, TrimmedFramesMirrorAboutThePivot) {
  Descriptor descriptor = descriptorOf({even("a", 2, 100)});
  descriptor.sprites = {{0, {0, 0, 10, 24}, {5, 8}, {32, 32}}, {0, {10, 0, 20, 24}, {9, 8}, {32, 32}}};
  descriptor.clips[0].frames = {{0, 100ms, {12, 32}}, {1, 100ms, {12, 32}}};
  EXPECT_EQ(numbers(poseOf(descriptor, ClipId{0}, 0).dest), numbers({-7, -24, 10, 24}));
  EXPECT_EQ(numbers(poseOf(descriptor, ClipId{0}, 1).dest), numbers({-3, -24, 20, 24}));
  EXPECT_EQ(numbers(poseOf(descriptor, ClipId{0}, 0, true).dest), numbers({-3, -24, 10, 24}));
  EXPECT_EQ(numbers(poseOf(descriptor, ClipId{0}, 1, true, true).dest), numbers({-17, 0, 20, 24}));
}

TEST(Pose, FlipsCancelAndCarryBoxesAndPoints) {
  Clip clip = even("a", 1, 100);
  clip.flipX = true;
  clip.frames[0] = {0, 100ms, {15, 32}, false, true, {}, {{"hit", {20, 8, 10, 6}}}, {{"hand", {24.5, 12}}}};
  const Descriptor descriptor = descriptorOf({clip});
  Player player(descriptor);
  EXPECT_EQ(numbers(player.pose().box("hit").value_or(RectF{})), numbers({-15, 18, 10, 6}));
  EXPECT_EQ(player.pose().point("hand").value_or(PointF{}).x, -9.5);
  player.setFlip(true, true);
  EXPECT_EQ(numbers(player.pose().box("hit").value_or(RectF{})), numbers({5, -24, 10, 6}));
  EXPECT_EQ(player.pose().point("hand").value_or(PointF{}).y, -20);
  EXPECT_FALSE(player.pose().point("hit"));
}

}  // namespace
}  // namespace flipbook
