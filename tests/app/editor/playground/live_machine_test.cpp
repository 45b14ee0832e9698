// The ticks of the transition inspector must say what the runtime does.
#include "editor/playground/live_machine.hpp"

#include <gtest/gtest.h>

#include "support/test_machines.hpp"

namespace fb {
namespace {

class LiveTicks : public testing::Test, protected support::Wired {
 protected:
  void start() {
    baked = bake(project);
    playground.follow(project, baked);
  }
  void playFor(int milliseconds) {
    for (Flicks time{}; time < std::chrono::milliseconds(milliseconds); time += sceneStep)
      playground.advance(sceneStep);
  }

  Baked baked;
  Playground playground;
  LiveMachine live{playground, baked};
};

TEST_F(LiveTicks, AFrameBeyondAShortClipIsReachedOnItsLastFrame) {
  const StateId hop = state("hop", 2, 1), run = state("run", 4);
  const TransitionId id = addTransition(project, {.to = run, .when = {{hit}}});
  waitForFrame(id, run, 3);
  start();
  EXPECT_FALSE(live.status(id).value().fromFrame);
  playFor(150);
  ASSERT_EQ(live.state(), hop);
  EXPECT_TRUE(live.status(id).value().fromFrame);
  playground.fire(hit);
  playFor(1);
  EXPECT_EQ(live.state(), run);
}

TEST_F(LiveTicks, AWindowIsJudgedByTheFrameOfTheCurrentState) {
  const StateId slash = state("slash", 4), stab = state("stab", 4), idle = state("idle", 2);
  const TransitionId id = addTransition(project, {.from = {slash, stab}, .to = idle, .when = {{hit}}});
  waitForFrame(id, slash, 2);
  editTransition(project, id)->fromFrame.frames[project.findClip("stab")->id] = framesOf(stab)[1].id;
  start();
  playFor(150);
  EXPECT_FALSE(live.status(id).value().fromFrame);
  playFor(100);
  EXPECT_TRUE(live.status(id).value().fromFrame);
}

TEST_F(LiveTicks, AClipThatHasFinishedOnItsFirstFrameHasReachedEveryFrame) {
  const StateId swing = state("swing", 3, 1, flipbook::Direction::PingPong), idle = state("idle", 2);
  const TransitionId id = addTransition(project, {.from = {swing}, .to = idle, .when = {{hit}}});
  waitForFrame(id, swing, 2);
  start();
  playFor(600);
  EXPECT_TRUE(live.status(id).value().fromFrame);
  playground.fire(hit);
  playFor(1);
  EXPECT_EQ(live.state(), idle);
}

TEST_F(LiveTicks, AReleasingTransitionThatHasWonStillHolds) {
  const StateId charge = state("charge", 3), shoot = state("shoot", 2);
  const TransitionId id = addTransition(project, {.from = {charge}, .to = shoot, .when = {{hit}}, .release = true});
  start();
  EXPECT_EQ(live.conditionHolds(id, 0), false);
  playground.fire(hit);
  playFor(100);
  ASSERT_EQ(live.state(), charge);
  EXPECT_EQ(live.conditionHolds(id, 0), true);
  playFor(250);
  EXPECT_EQ(live.state(), shoot);
}

TEST_F(LiveTicks, ATransitionThatTheGameLacksHasNoTicks) {
  const StateId idle = state("idle", 2), undrawn = state("undrawn", 0);
  const TransitionId id = addTransition(project, {.from = {idle}, .to = undrawn, .when = {{speed, Op::Less, 1}}});
  start();
  playFor(100);
  EXPECT_EQ(live.state(), idle);
  EXPECT_FALSE(live.status(id).has_value());
  EXPECT_FALSE(live.conditionHolds(id, 0).has_value());
}

TEST_F(LiveTicks, ARehearsedTransitionIsJudgedByItsRealConditions) {
  const StateId idle = state("idle", 2), run = state("run", 2);
  const TransitionId id = addTransition(project, {.from = {idle}, .to = run, .when = {{speed, Op::Less, 1}, {hit}}});
  start();
  playground.rehearse(id);
  EXPECT_TRUE(live.status(id).value().from);
  EXPECT_EQ(live.conditionHolds(id, 0), true);
  EXPECT_EQ(live.conditionHolds(id, 1), false);
}

}  // namespace
}  // namespace fb
