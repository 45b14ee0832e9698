#include "editor/playground/explanations.hpp"

#include <gtest/gtest.h>

#include "support/test_machines.hpp"

namespace fb {
namespace {

class Explanations : public testing::Test, protected support::Wired {
 protected:
  Explanations() { bindKey(project, hit, "J"); }

  void start() {
    baked = bake(project);
    playground.follow(project, baked);
    steps(1);
  }
  void steps(int count) {
    for (; count > 0; --count) playground.advance(sceneStep);
  }
  void hold(Key which) { playground.controls().press(which, which); }
  void tap(Key which, int thenSteps = 12) {
    hold(which);
    playground.controls().keepHeld([&](Key place) { return place != which; });
    steps(thenSteps);
  }
  void wireAttack() {
    addTransition(project, {.from = {attack}, .to = idle, .atEnd = true});
    addTransition(project, {.from = {attack}, .to = attack});
    addTransition(project, {.to = attack, .when = {{hit}}});
  }
  std::string why(StateId asked) const { return explainState(project, live, asked); }
  std::string ignored() const { return explainIgnoredPress(project, live); }

  StateId idle = state("idle", 2), run = state("run", 2), attack = state("attack", 4, 1);
  Baked baked;
  Playground playground;
  LiveMachine live{playground, baked};
};

TEST_F(Explanations, SayWhyItIsHereAndNotThere) {
  const StateId sneak = state("sneak", 2), undrawn = state("undrawn", 0);
  wireAttack();
  addTransition(project, {.to = run, .when = {{speed, Op::Greater, 10}}});
  addTransition(project, {.to = sneak, .when = {{speed, Op::Greater, 0}}});
  addTransition(project, {.to = idle});
  start();
  EXPECT_EQ(why(idle), "In idle because no other arrow applies.");
  EXPECT_EQ(why(run), "Not in run: speed is 0, and must be above 10.");
  EXPECT_EQ(why(attack), "Not in attack: hit (J) must be pressed.");
  EXPECT_EQ(why(undrawn), "Not in undrawn: its clip has no frames.");
  hold(Key::Right);
  steps(1);
  EXPECT_EQ(why(run), "In run because speed is above 10.");
  EXPECT_EQ(why(sneak), "Not in sneak: run is checked first, and wins when speed is above 10.");
  tap(key('J'), 1);
  EXPECT_EQ(why(attack), "In attack. It goes to idle when the clip ends.");
  EXPECT_EQ(why(idle), "Not in idle: it waits for attack to finish.");
  EXPECT_EQ(why(run), "Not in run: attack must finish first.");
  steps(20 * stepsInSecond);
  EXPECT_EQ(why(run), "Not in run: speed is 0, and must be above 10. A wall has stopped it.");
}

TEST_F(Explanations, NameAMissingArrowAndAParameterThatNothingSets) {
  addTransition(project, {.from = {run}, .to = attack, .when = {{hit}}});
  addTransition(project, {.to = run, .when = {{addParameter(project, "stunned", ParameterType::Bool)}}});
  start();
  EXPECT_EQ(why(attack), "Not in attack: no arrow leads there from idle, only from run.");
  EXPECT_EQ(why(run),
            "Not in run: stunned must be on. Nothing in this scene sets stunned: use the list of Parameters.");
  tap(key('J'));
  EXPECT_EQ(ignored(), "J fired hit, but no arrow from idle uses it.");
  steps(6 * stepsInSecond);
  EXPECT_EQ(ignored(), "");
}

TEST_F(Explanations, APressIsIgnoredOnlyIfNothingUsesItWhileItKeeps) {
  wireAttack();
  start();
  tap(key('J'), 2);
  EXPECT_EQ(ignored(), "");
  tap(key('J'), 18);
  EXPECT_EQ(ignored(), "J fired hit, but attack must finish first.");
  tap(key('J'));  // The clip ends 4 steps later.
  EXPECT_EQ(live.state(), attack);
  EXPECT_EQ(ignored(), "");
}

TEST_F(Explanations, AStateThatIsLeftAtOnceIsSaidToBe) {
  addTransition(project, {.to = attack, .when = {{hit}}});
  addTransition(project, {.to = idle});
  start();
  tap(key('J'));
  EXPECT_TRUE(ignored().starts_with("J fired hit, but attack was left at once for idle.")) << ignored();
}

TEST_F(Explanations, APressThatReleasesALoopIsNotIgnored) {
  addTransition(project, {.from = {idle}, .to = run, .when = {{hit}}, .release = true});
  start();
  tap(key('J'), 2);
  EXPECT_EQ(why(run), "Not in run: it waits for idle to play out.");
  EXPECT_EQ(why(idle), "In idle until its loop has played out. Then it goes to run.");
  steps(12);
  EXPECT_EQ(ignored(), "");
}

TEST_F(Explanations, AHeldKeyIsAnsweredAtOnceAndUntilItWorks) {
  const ParameterId dash = addParameter(project, "dash", ParameterType::Bool);
  bindKey(project, dash, "K");
  addTransition(project, {.to = run, .when = {{dash}, {speed, Op::Greater, 0}}});
  start();
  hold(key('K'));
  steps(1);
  EXPECT_EQ(ignored(), "K turned on dash, but it must be moving.");
  hold(Key::Left);
  steps(1);
  EXPECT_EQ(ignored(), "");
}

TEST_F(Explanations, AStateThatCannotMoveSaysSo) {
  editState(project, idle)->movement = 0;
  start();
  tap(Key::Space);
  EXPECT_EQ(ignored(), "It cannot move in idle. To let it, select that state and raise “Moves”.");
}

}  // namespace
}  // namespace fb
