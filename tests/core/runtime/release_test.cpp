#include "core/runtime/test_clips.hpp"

#include <gtest/gtest.h>

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::even;
using clips::eventsOf;

/// An intro of frame 0, a body of 1 and 2, and an outro of 3. Each frame has its event.
Clip charge(const std::string& name = "c", int repeat = 0) {
  Clip clip = even(name, 4, 100, repeat, {0, 1, 2, 3});
  clip.intro = clip.outro = 1;
  return clip;
}

const Transition letGo{.from = {{StateId{0}}}, .to = StateId{1}, .when = {{ParameterId{1}}}, .release = true};

TEST(Outro, FollowsTheRepeats) {
  const Descriptor descriptor = clips::descriptorOf({charge("c", 2)});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 1s), "c0 c1 c2 c:loop c1 c2 c3 c:end");
}

TEST(Outro, WaitsForTheReleaseAndTheEndOfTheCycle) {
  const Descriptor descriptor = clips::descriptorOf({charge()});
  Player player(descriptor);
  EXPECT_EQ(eventsOf(player, 350ms), "c0 c1 c2 c:loop c1");
  player.release();
  EXPECT_TRUE(player.released());
  EXPECT_EQ(eventsOf(player, 249ms), "c2 c3");
  EXPECT_EQ(eventsOf(player, 1ms), "c:end");
  player.restart();
  EXPECT_FALSE(player.released());
}

TEST(Outro, ALoopWithoutOneFinishesOnItsLastFrame) {
  const Descriptor descriptor = clips::descriptorOf({even("a", 3, 100)});
  Player player(descriptor);
  player.release();
  EXPECT_EQ(eventsOf(player, 1s), "a:end");
  EXPECT_EQ(player.frame(), 2);
}

TEST(Outro, AReleasingTransitionLeavesOnceTheClipHasFinished) {
  Descriptor descriptor = clips::wired({charge(), even("idle", 9, 100)}, {letGo});
  Machine machine(descriptor);
  machine.advance(350ms);
  machine.fire("hit");
  EXPECT_EQ(eventsOf(machine, 200ms), "c2 c3");

  descriptor.machine.transitions.insert(descriptor.machine.transitions.begin(),
                                        {.from = {{StateId{1}}}, .to = StateId{1}});
  machine.rebind(descriptor);
  EXPECT_EQ(eventsOf(machine, 70ms), "c:end c:exit idle:enter");
  EXPECT_EQ(machine.timeInState(), 20ms);
  EXPECT_EQ(machine.lastTransition(), 1);
  EXPECT_FALSE(machine.player().released());
}

TEST(Outro, OnlyATransitionHigherInTheListCutsItShort) {
  const Transition run{.to = StateId{2}, .when = {{ParameterId{0}}}};
  for (const bool higher : {true, false}) {
    const Descriptor descriptor = clips::wired({charge(), even("idle", 9, 100), even("run", 9, 100)},
                                               higher ? std::vector{run, letGo} : std::vector{letGo, run});
    Machine machine(descriptor);
    machine.fire("hit");
    machine.advance(50ms);
    machine.set("speed", 1);
    machine.advance(50ms);
    EXPECT_EQ(machine.stateName(), higher ? "run" : "c");
  }
}

TEST(Outro, AtEndGoesStraightToIt) {
  const Descriptor descriptor = clips::wired(
      {charge(), even("idle", 9, 100)}, {{.from = {{StateId{0}}}, .to = StateId{1}, .atEnd = true, .release = true}});
  Machine machine(descriptor);
  EXPECT_EQ(eventsOf(machine, 400ms), "c:enter c0 c1 c2 c:loop c3 c:end c:exit idle:enter");
}

TEST(Outro, TurningKeepsTheRelease) {
  const Descriptor descriptor = clips::sided({charge("r"), charge("l")}, {Facing::Right, Facing::Left});
  Machine machine(descriptor);
  machine.advance(150ms);
  machine.release();
  machine.face(-1, 0);
  EXPECT_EQ(eventsOf(machine, 200ms), "l2 l3");
  machine.face(1, 0);
  EXPECT_EQ(eventsOf(machine, 50ms), "r:end");
}

TEST(Skins, SwapTheImageAndKeepTheTime) {
  Descriptor descriptor = clips::wired({even("a", 4, 100)});
  descriptor.images.resize(3);
  descriptor.skins = {{"red", {1}}, {"green", {2}}};
  Machine machine(descriptor);
  machine.advance(250ms);
  EXPECT_TRUE(machine.setSkin("green"));
  EXPECT_FALSE(machine.setSkin("blue"));
  EXPECT_EQ(machine.pose().image, 2);
  EXPECT_EQ(machine.player().time(), 250ms);

  descriptor.skins = {{"green", {1}}};
  machine.rebind(descriptor);
  EXPECT_EQ(machine.pose().image, 1);
  Player player = machine.player();
  EXPECT_TRUE(player.setSkin(""));
  EXPECT_EQ(player.pose().image, 0);

  descriptor.skins = {{"red", {1}}};
  machine.rebind(descriptor);
  EXPECT_EQ(machine.pose().image, 0);
}

}  // namespace
}  // namespace flipbook
