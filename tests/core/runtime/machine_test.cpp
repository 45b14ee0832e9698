#include "core/runtime/test_clips.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::even;
using clips::eventsOf;
using clips::sided;
using clips::wired;

constexpr ParameterId speedId{0}, hitId{1};
constexpr StateId firstState{0}, secondState{1};

const Transition onSpeed{
    .from = {{firstState}}, .to = secondState, .when = {{speedId, flipbook::Test::Op::Greater, 0}}};
const Transition onHit{.from = {{firstState}}, .to = secondState, .when = {{hitId}}};

TEST(Machine, TakesATransitionInTheAdvanceAfterTheSet) {
  const Descriptor descriptor = wired({even("idle", 10, 100), even("run", 4, 100, 0, {0})}, {onSpeed});
  Machine machine(descriptor);
  EXPECT_EQ(eventsOf(machine, 10ms), "idle:enter");
  EXPECT_EQ(machine.lastTransition(), -1);
  EXPECT_TRUE(machine.set("speed", 1));
  EXPECT_EQ(eventsOf(machine, 10ms), "idle:exit run:enter run0");
  EXPECT_EQ(machine.stateName(), "run");
  EXPECT_EQ(machine.timeInState(), 10ms);
  EXPECT_EQ(machine.lastTransition(), 0);
  EXPECT_FALSE(machine.set("sped", 1) || machine.fire("speed") || machine.enter(StateId{2}));
}

TEST(Machine, PassesThroughAStateWithoutItsFrameEvents) {
  const Descriptor descriptor =
      wired({even("a", 2, 100, 0, {0}), even("b", 1, 100, 0, {0}), even("c", 2, 100, 0, {0})},
            {{.from = {{firstState}}, .to = secondState, .atEnd = true}, {.from = {{secondState}}, .to = StateId{2}}});
  Machine machine(descriptor);
  EXPECT_EQ(eventsOf(machine, 350ms), "a:enter a0 a:loop a:exit b:enter b:exit c:enter c0");
  EXPECT_EQ(machine.player().time(), 150ms);
}

TEST(Machine, HoldsATriggerForItsKeepAndNoLonger) {
  Descriptor descriptor = wired({even("fall", 1, 100), even("jump", 1, 100)}, {onHit});
  for (const Flicks wait : {Flicks(150ms), 150ms + Flicks(1)}) {
    descriptor.machine.transitions[0].after = wait;
    Machine machine(descriptor);
    machine.fire("hit");
    EXPECT_EQ(machine.value(hitId), 1);
    machine.advance(1s);
    EXPECT_EQ(machine.stateName(), wait == 150ms ? "jump" : "fall");
    EXPECT_EQ(machine.value(hitId), 0);
  }
}

TEST(Machine, OpensAComboWindowInsideAStep) {
  Descriptor descriptor = wired({even("slash", 5, 100, 1, {3}), even("stab", 5, 100, 1)}, {onHit});
  descriptor.machine.transitions[0].fromFrame = 3;
  Machine early(descriptor);
  early.fire("hit");
  early.advance(200ms);
  Machine inTime = early;
  inTime.fire("hit");
  EXPECT_EQ(eventsOf(early, 140ms), "slash3");
  EXPECT_EQ(eventsOf(inTime, 140ms), "slash:exit stab:enter");
  EXPECT_EQ(inTime.timeInState(), 40ms);
}

TEST(Machine, KeepsThePhaseFromWalkIntoRun) {
  Descriptor descriptor = wired({even("walk", 8, 100, 0, {4}), even("run", 4, 50, 0, {2, 3})}, {onSpeed});
  descriptor.machine.transitions[0].keepPhase = true;
  Machine machine(descriptor);
  machine.advance(1300ms);
  machine.set(speedId, 1);
  EXPECT_EQ(eventsOf(machine, 0ms), "walk:exit run:enter");
  EXPECT_EQ(machine.player().time(), 125ms);
  EXPECT_EQ(eventsOf(machine, 25ms), "run3");
}

TEST(Machine, CountsAHandlersChangeFromItsInstant) {
  const Descriptor descriptor = wired({even("a", 4, 100, 0, {2}), even("b", 9, 100)}, {onHit});
  Machine machine(descriptor);
  machine.advance(650ms, [&](const Event& event) {
    if (event.name == "a2") machine.fire("hit");
  });
  EXPECT_EQ(machine.stateName(), "b");
  EXPECT_EQ(machine.timeInState(), 450ms);
}

TEST(Machine, EndsAnyStep) {
  const Descriptor descriptor =
      wired({even("a", 2, 1, 0, {0}), even("b", 2, 1)}, {{.to = firstState, .after = Flicks(1), .restart = true}});
  Machine machine(descriptor);
  machine.advance(1e99);
  EXPECT_GT(machine.timeInState(), 24h);

  int entries = 0;
  machine.advance(0ms, [&](const Event& event) {
    entries += event.kind == Event::Kind::Enter ? 1 : 0;
    machine.enter(secondState);
  });
  EXPECT_EQ(entries, 64);
}

TEST(Machine, ShowsNothingWithoutStatesOrAClip) {
  Machine none;
  none.face(1, 0);
  EXPECT_EQ(eventsOf(none, 1s), "");
  EXPECT_FALSE(none.set("speed", 1));
  EXPECT_EQ(none.stateName(), "");

  Descriptor descriptor =
      wired({even("a", 1, 100), even("b", 1, 100)}, {{.to = secondState, .after = 1s, .atEnd = true}});
  descriptor.machine.states[0].clip = ClipId::None;
  Machine machine(descriptor);
  EXPECT_EQ(machine.pose().frame, nullptr);
  EXPECT_EQ(eventsOf(machine, 1s), "a:enter a:exit b:enter");
}

TEST(Machine, FollowsADescriptorThatIsRebuiltInPlace) {
  Descriptor descriptor = wired({even("idle", 2, 100), even("run", 4, 100, 0, {2})}, {onSpeed});
  Machine machine(descriptor);
  machine.set("speed", 3);
  machine.advance(250ms);

  descriptor = wired({even("run", 4, 100, 0, {2}), even("idle", 2, 100)});
  descriptor.machine.parameters = {{"armed", Parameter::Type::Bool, 1}, {"speed"}};
  EXPECT_TRUE(machine.rebind(descriptor));
  EXPECT_EQ(eventsOf(machine, 10ms), "");
  EXPECT_EQ(machine.stateName(), "run");
  EXPECT_EQ(machine.player().time(), 260ms);
  EXPECT_EQ(machine.value(descriptor.machine.findParameter("speed")), 3);
  EXPECT_EQ(machine.value(descriptor.machine.findParameter("armed")), 1);

  descriptor = wired({even("fly", 1, 100)});
  EXPECT_FALSE(machine.rebind(descriptor));
  EXPECT_EQ(eventsOf(machine, 0ms), "run:exit fly:enter");
}

TEST(Machine, ExitsEachStateThatItEnteredWhateverAReloadTakesAway) {
  Descriptor descriptor = wired({even("a", 1, 100), even("b", 1, 100)});
  Machine machine(descriptor);
  const auto reload = [&](std::vector<Clip> all) {
    descriptor = wired(std::move(all));
    machine.rebind(descriptor);
  };
  EXPECT_EQ(eventsOf(machine, 0ms), "a:enter");
  machine.enter(StateId{1});
  reload({even("b", 1, 100), even("a", 1, 100)});
  EXPECT_EQ(eventsOf(machine, 0ms), "a:exit b:enter");

  reload({even("never", 1, 100)});
  reload({even("c", 1, 100)});
  std::vector<std::string_view> names;
  machine.advance(0ms, [&](const Event& event) { names.push_back(event.name); });
  EXPECT_EQ(names, (std::vector<std::string_view>{"b", "c"}));

  const std::string fits(126, 'n');
  reload({even(fits + "é", 1, 100)});
  machine.advance(0ms);
  reload({});
  EXPECT_EQ(eventsOf(machine, 0ms), fits + ":exit");
  EXPECT_EQ(eventsOf(machine, 0ms), "");
}

TEST(Facing, MirrorsWhileTheLastSideWasLeft) {
  Descriptor descriptor = wired({even("run", 4, 100)});
  descriptor.machine.states[0].mirror = true;
  Machine machine(descriptor);
  EXPECT_FALSE(machine.pose().flipX);
  for (const auto& [x, y] : {std::pair{-1.0, 0.0}, {0, 0}, {0, 1}, {0.01, -1}, {NAN, 1}}) {
    machine.face(x, y);
    EXPECT_TRUE(machine.pose().flipX) << x << ", " << y;
  }
  machine.setFlip(true);
  EXPECT_FALSE(machine.pose().flipX);
  machine.face(1, 1);
  EXPECT_TRUE(machine.pose().flipX);
}

TEST(Facing, PicksTheNearestSideAndHoldsItOnADiagonal) {
  const std::vector all{even("r", 1, 100), even("l", 1, 100), even("d", 1, 100), even("u", 1, 100)};
  const auto shown = [&](const std::vector<Facing>& facings, const std::vector<PointF>& moves) {
    const Descriptor descriptor = sided(all, facings);
    Machine machine(descriptor);
    std::string names;
    for (const PointF move : moves) {
      machine.face(move.x, move.y);
      names += descriptor.clip(machine.player().clip())->name;
    }
    return names;
  };
  using enum Facing;
  EXPECT_EQ(shown({Right, Left}, {{0, 0}, {0, 1}, {-1, 3}, {0, -1}, {0.01F, 1}, {1, 3}}), "rrlllr");
  EXPECT_EQ(shown({Right, Left, Down, Up}, {{0, 0}, {1, 0}, {1, 1}, {1, 1.1F}, {1, 2}, {1.1F, 1}, {-1, -1}}),
            "drrrddl");
}

TEST(Facing, GoesRoundAllEightSides) {
  std::vector<Facing> facings(8);
  for (std::size_t i = 0; i < facings.size(); ++i) facings[i] = static_cast<Facing>(i);
  const Descriptor descriptor = sided(std::vector(8, even("a", 1, 100)), facings);
  Machine machine(descriptor);
  for (int degrees = 0; degrees < 720; ++degrees) {
    const double radians = degrees * std::acos(-1) / 180;
    machine.face(std::cos(radians), std::sin(radians));
    const int side = (degrees + 17) / 45 % 8;  // It changes 5 degrees past the middle.
    ASSERT_EQ(static_cast<int>(machine.facing()), side) << degrees;
    ASSERT_EQ(static_cast<int>(machine.player().clip()), side) << degrees;
  }
}

TEST(Facing, TurningKeepsTheFrameAndRepeatsNoEvent) {
  const Descriptor descriptor =
      sided({even("r", 8, 100, 0, {3}), even("l", 8, 100, 0, {3})}, {Facing::Right, Facing::Left});
  Machine machine(descriptor);
  EXPECT_EQ(eventsOf(machine, 350ms), "walk:enter r3");
  machine.face(-1, 0);
  EXPECT_EQ(eventsOf(machine, 49ms), "");
  EXPECT_EQ(machine.player().clip(), ClipId{1});
  EXPECT_EQ(machine.player().frame(), 3);
  EXPECT_EQ(eventsOf(machine, 1ms), "");
  EXPECT_EQ(machine.player().frame(), 4);
}

TEST(Facing, TurningBetweenUnequalClipsFiresEachEventOnceACycle) {
  std::vector all{even("r", 8, 100), even("l", 3, 70)};
  all[0].frames[3].events = all[1].frames[2].events = {"step"};
  const Descriptor descriptor = sided(all, {Facing::Right, Facing::Left});
  for (int period = 1; period < 12; ++period) {
    Machine machine(descriptor);
    int steps = 0, loops = 0;
    for (int tick = 0; loops < 5; ++tick) {
      machine.face(tick / period % 2 == 0 ? 1 : -1, 0);
      machine.advance(10ms, [&](const Event& event) {
        steps += event.name == "step" ? 1 : 0;
        loops += event.kind == Event::Kind::Looped ? 1 : 0;
      });
      ASSERT_LT(tick, 1000);
    }
    EXPECT_EQ(steps, 5) << period;
  }
}

TEST(Facing, TurningDoesNotReviveAFinishedClip) {
  const Descriptor descriptor = sided({even("r", 2, 100, 1), even("l", 3, 100, 1, {2})}, {Facing::Right, Facing::Left});
  Machine machine(descriptor);
  machine.advance(1s);
  machine.face(-1, 0);
  EXPECT_EQ(eventsOf(machine, 1s), "");
  EXPECT_TRUE(machine.player().finished());
  EXPECT_EQ(machine.player().frame(), 2);
}

}  // namespace
}  // namespace flipbook
