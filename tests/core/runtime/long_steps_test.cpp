#include <flipbook/crowd.hpp>

#include <limits>

#include "core/runtime/any_clips.hpp"

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::even;
using Double = std::numeric_limits<double>;

constexpr std::array noTime{-1.0, -1e300, -Double::infinity(), Double::quiet_NaN(), Double::denorm_min()};

RC_GTEST_PROP(LongSteps, ANegativeOrUnknownStepCountsAsZero, ()) {
  const Descriptor descriptor = clips::anyMachine();
  Machine machine(descriptor);
  machine.advance(Flicks(clips::pick(0, 50)));
  Player player(descriptor);
  player.setSpeed(clips::anySpeed());
  player.advance(Flicks(clips::pick(0, 50)));
  const std::string before = clips::snapshot(machine.player()) + clips::snapshot(player);
  for (const double step : noTime) {
    machine.advance(step);
    player.advance(step);
  }
  machine.advance(Flicks::min());
  player.advance(Flicks::min());
  RC_ASSERT(clips::snapshot(machine.player()) + clips::snapshot(player) == before);
}

RC_GTEST_PROP(LongSteps, AHugeStepLeavesAPlayerAndACrowdSound, ()) {
  const Descriptor descriptor = clips::descriptorOf({clips::anyClip("a")});
  Player player(descriptor);
  player.setSpeed(*rc::gen::element(1.0, -1.0, 1e-6, 1e9, -1e9, Double::quiet_NaN()));
  Crowd crowd(descriptor, 1);
  crowd.add(ClipId{0});
  for (const Flicks step : {Flicks(1), Flicks::max(), fromSeconds(Double::infinity()), Flicks::min(), Flicks::max()}) {
    player.advance(step);
    crowd.advance(step);
    for (const Player& each : {player, crowd.player(0)}) {
      RC_ASSERT(each.time() >= Flicks(0) && each.time() <= each.duration());
      RC_ASSERT(each.timeInFrame() >= Flicks(0) && each.timeInFrame() <= each.pose().frame->duration);
    }
  }
}

TEST(LongSteps, AMachineCountsAYearOfQuietLoops) {
  const Descriptor descriptor = clips::wired({even("a", 2, 1), even("b", 2, 1)}, {{.to = StateId{1}, .after = 24h}});
  Machine machine(descriptor);
  std::int64_t loops = 0;
  machine.advance(24h * 365 + 1ms,
                  [&](const Event& event) { loops += event.kind == Event::Kind::Looped ? event.count : 0; });
  EXPECT_EQ(loops, 24h * 365 / 2ms);
  EXPECT_EQ(machine.timeInState(), 24h * 364 + 1ms);
  EXPECT_EQ(machine.player().frame(), 1);
}

TEST(LongSteps, AFloodOfEventsIsCappedAndSpansStillEnd) {
  Clip clip = clips::spanned(even("a", 2, 100), "hum", 0, 0);
  clip.frames[0].events.assign(100'000, "tick");
  const Descriptor descriptor = clips::wired({clip});
  const auto check = [](auto playhead) {
    std::int64_t ticks = 0, open = 0;
    const auto count = [&](const Event& event) {
      ticks += event.name.size() == 4 ? 1 : 0;
      if (event.name.size() == 3) open += event.kind == Event::Kind::SpanEnd ? -1 : 1;
    };
    playhead.advance(24h * 365 + 150ms, count);
    playhead.advance(0ms, count);
    EXPECT_EQ(ticks, 32'000'000);
    EXPECT_EQ(open, 0);
    EXPECT_TRUE(playhead.pose().frame->spans.empty());
  };
  check(Player(descriptor));
  check(Machine(descriptor));
}

}  // namespace
}  // namespace flipbook
