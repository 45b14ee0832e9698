#include "core/runtime/any_clips.hpp"

#include <set>

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::even;
using clips::eventsOf;
using clips::pick;
using clips::spanned;

TEST(Spans, LastOverTheirFramesAndEndWithTheClip) {
  const Descriptor descriptor =
      clips::descriptorOf({spanned(spanned(even("a", 4, 100, 1, {1}), "cut", 1, 2), "glow", 2, 3)});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 299ms), "a1 cut glow");
  EXPECT_EQ(eventsOf(player, 1ms), "cut:over");
  EXPECT_EQ(eventsOf(player, 1s), "glow:over a:end");
}

TEST(Spans, CarryOnRoundALoop) {
  const Descriptor descriptor = clips::descriptorOf({spanned(even("a", 2, 100), "hum", 0, 1)});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 400ms), "hum a:loop a:loop");
}

TEST(Spans, EndWhenTheClipIsInterrupted) {
  const Descriptor descriptor =
      clips::descriptorOf({spanned(even("a", 2, 100), "hum", 0, 1), spanned(even("b", 2, 100), "hum", 0, 0)});
  Player player(descriptor);
  eventsOf(player, 10ms);
  player.restart();
  player.restart();
  EXPECT_EQ(eventsOf(player, 0ms), "hum:over hum");
  player.play("b");
  EXPECT_EQ(eventsOf(player, 0ms), "hum:over hum");
  player.seekFrame(1);
  EXPECT_EQ(eventsOf(player, 0ms), "hum:over");
  player.seekFrame(0);
  EXPECT_EQ(eventsOf(player, 0ms), "hum");
  player.setPaused(true);
  player.play("a");
  EXPECT_EQ(eventsOf(player, 0ms), "hum:over");
}

TEST(Spans, EndBeforeTheirStateIsLeft) {
  const Descriptor descriptor =
      clips::wired({spanned(even("a", 2, 100), "hum", 0, 1), even("b", 1, 100)}, {{.to = StateId{1}, .after = 150ms}});
  Machine machine(descriptor);
  EXPECT_EQ(eventsOf(machine, 160ms), "a:enter hum hum:over a:exit b:enter");
}

TEST(Spans, AreNotRepeatedByTurning) {
  const Descriptor descriptor =
      clips::sided({spanned(even("r", 8, 100, 1), "cut", 1, 2), spanned(even("l", 4, 70, 1), "cut", 2, 2)},
                   {Facing::Right, Facing::Left});
  for (int period = 1; period < 12; ++period) {
    Machine machine(descriptor);
    clips::Log log;
    for (int tick = 0; tick < 100; ++tick) {
      machine.face(tick / period % 2 == 0 ? 1 : -1, 0);
      machine.advance(10ms, log);
    }
    EXPECT_EQ(log.text.substr(0, log.text.rfind(' ')), "walk:enter cut cut:over") << period;
  }
}

TEST(Spans, KeepTheirNamesOverAReload) {
  Descriptor descriptor = clips::descriptorOf({spanned(even("a", 3, 100), "cut", 0, 0)});
  Player player(descriptor);
  eventsOf(player, 10ms);
  descriptor = clips::descriptorOf({even("new", 1, 100), spanned(even("a", 3, 100), "cut", 2, 2)});
  player.rebind(descriptor);
  EXPECT_EQ(eventsOf(player, 0ms), "cut:over");
}

/// Fails if a span begins twice, or ends without having begun.
struct OpenSpans {
  std::set<std::string> names;

  void operator()(const Event& event) {
    if (event.kind == Event::Kind::SpanEnd) RC_ASSERT(names.erase(std::string(event.name)) == 1U);
    if (event.kind == Event::Kind::Frame && event.name[0] == '~') RC_ASSERT(names.emplace(event.name).second);
  }

  void expectThoseOf(const Player& player) const {
    const auto& listed = player.pose().frame->spans;
    RC_ASSERT(names == (player.finished() ? std::set<std::string>() : std::set(listed.begin(), listed.end())));
  }
};

RC_GTEST_PROP(Spans, PairUpWhateverIsDoneToAPlayer, ()) {
  const Descriptor descriptor = clips::descriptorOf({clips::anyClip("a"), clips::anyClip("b")});
  Player player(descriptor);
  OpenSpans open;
  const auto meddle = [&](int action) {
    if (action == 0) player.play(static_cast<ClipId>(pick(0, 1)));
    if (action == 1) player.queue(static_cast<ClipId>(pick(0, 1)));
    if (action == 2) player.restart();
    if (action == 3) player.release();
    if (action == 4) player.seek(Flicks(pick(0, 60)));
    if (action == 5) player.setSpeed(clips::anySpeed());
    if (action == 6) player.rebind(descriptor);
  };
  for (int round = 0; round < 20; ++round) {
    meddle(pick(0, 12));
    if (pick(0, 3) == 0) player.advance(Flicks(pick(0, 9)));
    player.advance(Flicks(pick(0, 9)), [&](const Event& event) {
      open(event);
      meddle(pick(0, 30));
    });
    open.expectThoseOf(player);
  }
}

RC_GTEST_PROP(Spans, PairUpWhateverIsDoneToAMachine, ()) {
  const Descriptor descriptor = clips::anyMachine();
  Machine machine(descriptor);
  OpenSpans open;
  const auto meddle = [&](int action) {
    if (action == 0) machine.set("x", pick(0, 2));
    if (action == 1) machine.fire("go");
    if (action == 2) machine.face(pick(-1, 1), 0);
    if (action == 3) machine.release();
    if (action == 4) machine.enter(static_cast<StateId>(pick(0, 3)));
  };
  for (int round = 0; round < 20; ++round) {
    meddle(pick(0, 8));
    if (pick(0, 3) == 0) machine.advance(Flicks(pick(0, 9)));
    if (pick(0, 3) == 0) machine.rebind(descriptor);
    machine.advance(Flicks(pick(0, 5)), [&](const Event& event) {
      open(event);
      meddle(pick(0, 30));
    });
    open.expectThoseOf(machine.player());
  }
}

}  // namespace
}  // namespace flipbook
