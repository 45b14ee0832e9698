// What `check` says about a machine must be what the runtime does with it.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <flipbook/machine.hpp>
#include <set>

#include "bake/bake.hpp"
#include "check/check.hpp"
#include "edits/machine_edits.hpp"
#include "support/test_machines.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;

/// The messages of the findings that are about the machine.
std::vector<std::string> machineMessages(const support::Wired& wired) {
  std::vector<std::string> messages;
  for (const Warning& warning : check(wired.project, wired.pixels)) {
    if (warning.place.state != StateId::None || warning.place.transition != TransitionId::None)
      messages.push_back(warning.message);
  }
  return messages;
}

/// The state that the game is in a second after `speed` is set to 1 and `hit` is fired.
std::string stateInTheGame(const Project& project) {
  const Baked baked = bake(project);
  flipbook::Machine machine(baked.descriptor);
  machine.set("speed", 1);
  machine.fire("hit");
  machine.advance(1s);
  return std::string(machine.stateName());
}

class CheckAndRuntime : public testing::Test, protected support::Wired {};

TEST_F(CheckAndRuntime, ATransitionNeverWinsIfAnEarlierOneUsesUpItsTrigger) {
  const StateId idle = state("idle", 2), hurt = state("hurt", 2);
  addTransition(project, {.from = {idle}, .to = idle, .when = {{hit}}});
  addTransition(project, {.from = {idle}, .to = hurt, .when = {{hit}}});
  EXPECT_EQ(stateInTheGame(project), "idle");
  EXPECT_THAT(machineMessages(*this),
              testing::ElementsAre(
                  R"(Nothing leads to the state "hurt".)",
                  R"(Transition 2, to "hurt", can never win: number 1 comes first, and holds whenever it does.)"));
}

TEST_F(CheckAndRuntime, ATransitionAtTheEndNeverWinsAfterOneFromAFrame) {
  const StateId slash = state("slash", 3, 1), stab = state("stab", 2), idle = state("idle", 2);
  waitForFrame(addTransition(project, {.from = {slash}, .to = stab}), slash, 1);
  addTransition(project, {.from = {slash}, .to = idle, .atEnd = true});
  EXPECT_EQ(stateInTheGame(project), "stab");
  EXPECT_THAT(machineMessages(*this), testing::Contains(testing::StartsWith(R"(Transition 2, to "idle", can never)")));
}

TEST_F(CheckAndRuntime, AClipThatPlaysInReverseStartsPastAnyFrameAndSoCanFlicker) {
  const StateId open = state("open", 3), close = state("close", 3, 0, flipbook::Direction::Reverse);
  addTransition(project, {.from = {open}, .to = close});
  waitForFrame(addTransition(project, {.from = {close}, .to = open}), close, 2);
  EXPECT_THAT(
      machineMessages(*this),
      testing::ElementsAre(R"(The states flicker: "open" to "close" to "open" can all happen in one instant.)"));
}

TEST_F(CheckAndRuntime, AClipOfOneFrameIsLeftAtOnceByATransitionFromALaterFrame) {
  const StateId idle = state("idle", 3), hurt = state("hurt", 1, 1);
  addTransition(project, {.to = hurt, .when = {{hit}}});
  waitForFrame(addTransition(project, {.to = idle}), idle, 2);
  EXPECT_THAT(machineMessages(*this), testing::ElementsAre(testing::StartsWith(R"("hurt" never shows)")));
}

TEST_F(CheckAndRuntime, AStateWithoutFramesNeitherBlocksATransitionNorFlickers) {
  const StateId idle = state("idle", 2), undrawn = state("undrawn", 0), run = state("run", 2);
  addTransition(project, {.from = {idle}, .to = undrawn});
  addTransition(project, {.from = {undrawn}, .to = idle});
  addTransition(project, {.from = {idle}, .to = run, .when = {{speed, Op::Greater, 0}}});
  EXPECT_EQ(stateInTheGame(project), "run");
  EXPECT_THAT(machineMessages(*this), testing::IsEmpty());
}

TEST_F(CheckAndRuntime, NoPathLeadsThroughAStateWithoutFrames) {
  const StateId idle = state("idle", 2), undrawn = state("undrawn", 0), run = state("run", 2);
  state("spare", 0);
  addTransition(project, {.from = {idle}, .to = undrawn});
  addTransition(project, {.from = {undrawn}, .to = run});
  EXPECT_EQ(stateInTheGame(project), "idle");
  EXPECT_THAT(machineMessages(*this),
              testing::ElementsAre(R"(Nothing leads to the state "run".)", R"(Nothing leads to the state "spare".)"));
}

TEST_F(CheckAndRuntime, AReleaseCanOpenAFrameForTheTransitionsBelowItAlone) {
  const StateId charge = state("charge", 2), early = state("early", 2), late = state("late", 2);
  waitForFrame(addTransition(project, {.from = {charge}, .to = early, .atEnd = true}), charge, 1);
  addTransition(project, {.from = {charge}, .to = charge, .atEnd = true, .release = true});
  waitForFrame(addTransition(project, {.from = {charge}, .to = late, .atEnd = true}), charge, 1);
  EXPECT_EQ(stateInTheGame(project), "late");
  EXPECT_THAT(machineMessages(*this), testing::IsEmpty());
}

int anyOf(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

support::Wired anyWired() {
  support::Wired wired;
  std::vector<StateId> states;
  for (const char* name : {"a", "b", "c"}) {
    const int frames = anyOf(states.empty() ? 1 : 0, 3), repeat = anyOf(0, 1);
    states.push_back(wired.state(name, frames, repeat, static_cast<flipbook::Direction>(anyOf(0, 3))));
  }
  for (int count = anyOf(1, 6); count > 0; --count) {
    Transition transition{.to = *rc::gen::elementOf(states),
                          .after = Flicks(150ms) * (anyOf(0, 3) / 3),
                          .atEnd = anyOf(0, 3) == 0,
                          .restart = anyOf(0, 5) == 0,
                          .release = anyOf(0, 4) == 0};
    if (anyOf(0, 2) > 0) transition.from = {*rc::gen::elementOf(states)};
    if (anyOf(0, 1) == 0) transition.when.push_back({wired.speed, static_cast<Op>(anyOf(0, 5)), 1});
    if (anyOf(0, 3) == 0) transition.when.push_back({wired.hit});
    const StateId source = transition.from.empty() ? states[0] : transition.from[0];
    const TransitionId id = addTransition(wired.project, transition);
    const int frames = wired.frameCount(source);
    if (frames > 1 && anyOf(0, 2) == 0) wired.waitForFrame(id, source, anyOf(1, frames - 1));
  }
  return wired;
}

RC_GTEST_PROP(CheckLaws, WhatCanNeverWinOrBeReachedNeverIs, ()) {
  const support::Wired wired = anyWired();
  const Baked baked = bake(wired.project);
  std::set<StateId> entered;
  std::set<TransitionId> won;
  flipbook::Machine machine(baked.descriptor);
  const auto note = [&](const flipbook::Event& /*event*/) {
    entered.insert(baked.states[std::to_underlying(machine.state())]);
    if (machine.lastTransition() >= 0) won.insert(baked.transitions[machine.lastTransition()]);
  };
  for (int round = 0; round < 40; ++round) {
    machine.set("speed", anyOf(0, 2));
    machine.set("hit", anyOf(0, 1));
    if (anyOf(0, 9) == 0) machine.release();
    if (const int winner = machine.winner().transition; winner >= 0) won.insert(baked.transitions[winner]);
    machine.advance(50ms * anyOf(0, 5), note);
  }
  for (const Warning& warning : check(wired.project, wired.pixels)) {
    if (warning.rule == "never-wins") RC_ASSERT_FALSE(won.contains(warning.place.transition));
    if (warning.rule == "unreachable-state") RC_ASSERT_FALSE(entered.contains(warning.place.state));
  }
}

RC_GTEST_PROP(CheckLaws, FlickerIsFoundJustWhenTheRuntimeCannotSettle, ()) {
  const support::Wired wired = anyWired();
  const Baked baked = bake(wired.project);
  bool flickers = false;
  for (int state = 0; state < std::ssize(baked.states); ++state) {
    for (const double speed : {0, 1, 2}) {
      flipbook::Machine machine(baked.descriptor);
      machine.set("speed", speed);
      machine.enter(flipbook::StateId{state});
      machine.advance(0ms);
      flickers = flickers || machine.winner().effect == flipbook::TransitionEffect::EntersState;
    }
  }
  const auto isFlicker = [](const Warning& warning) { return warning.rule == "flicker"; };
  RC_ASSERT(std::ranges::any_of(check(wired.project, wired.pixels), isFlicker) == flickers);
}

}  // namespace
}  // namespace fb
