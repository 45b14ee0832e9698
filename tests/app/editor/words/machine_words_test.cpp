#include "editor/words/machine_words.hpp"

#include <gtest/gtest.h>

#include "support/test_machines.hpp"

namespace fb {
namespace {

class Sentences : public testing::Test, protected support::Wired {
 protected:
  const Transition& add(Transition transition) {
    const TransitionId id = addTransition(project, std::move(transition));
    return *project.machine->findTransition(id);
  }
  std::string sentence(Transition transition) { return describeTransition(project, add(std::move(transition))); }
  std::string when(std::vector<Condition> conditions, Wording wording = Wording::Full) {
    return describeWhen(project, add({.to = run, .when = std::move(conditions)}), wording);
  }

  StateId idle = state("idle", 2), run = state("run", 4), attack = state("attack", 4, 1);
  ParameterId vy = addParameter(project, "vy", ParameterType::Number);
  ParameterId onGround = addParameter(project, "onGround", ParameterType::Bool);
};

TEST_F(Sentences, WhatASceneSetsIsReadByItsMeaning) {
  const std::vector<Condition> rising{{onGround, Op::Equal, 0}, {vy, Op::Less, 0}};
  EXPECT_EQ(when(rising), "when it is in the air and rising");
  EXPECT_EQ(when(rising, Wording::Short), "when in the air and rising");
  EXPECT_EQ(when(rising, Wording::Shortest), "in the air and rising");
  EXPECT_EQ(when({{speed, Op::LessOrEqual, 0}}), "when it is still");
  project.scene.kind = SceneKind::TopDown;
  EXPECT_EQ(when({{vy, Op::Less, 0}}), "when it is moving up");
}

TEST_F(Sentences, AnyOtherParameterIsReadByItsTypeAndKey) {
  const ParameterId stunned = addParameter(project, "stunned", ParameterType::Bool);
  EXPECT_EQ(when({{speed, Op::Greater, 10}, {speed, Op::LessOrEqual, 20.5}}),
            "when speed is above 10 and at most 20.5");
  EXPECT_EQ(when({{hit}, {stunned, Op::Equal, 0}}), "when hit is fired and stunned is off");
  bindKey(project, hit, "J");
  bindKey(project, stunned, "K");
  EXPECT_EQ(when({{hit}, {stunned}}), "when hit is pressed and stunned is held");
  EXPECT_EQ(when({{hit}, {onGround}}, Wording::Short), "when hit is pressed and it is on the ground");
}

TEST_F(Sentences, EveryKindOfTransitionIsASentence) {
  EXPECT_EQ(sentence({.from = {run}, .to = idle}), "From run, go to idle at once.");
  EXPECT_EQ(sentence({.from = {idle}, .to = run, .when = {{speed, Op::Greater, 0}}}),
            "From idle, go to run when it is moving.");
  EXPECT_EQ(sentence({.from = {attack}, .to = idle, .atEnd = true}), "From attack, go to idle when the clip ends.");
  EXPECT_EQ(sentence({.from = {attack}, .to = attack}), "Stay in attack until its clip ends.");
  EXPECT_EQ(sentence({.from = {idle, run}, .to = attack, .after = std::chrono::seconds(2), .release = true}),
            "From idle or run, let the loop play out and go to attack after 2 s.");
  EXPECT_EQ(sentence({.from = {attack}, .to = attack, .when = {{hit}}, .restart = true}),
            "In attack, start again when hit is fired.");
  EXPECT_EQ(sentence({.to = idle}), "From any state, go to idle when nothing else applies.");
}

TEST_F(Sentences, TheOrderNamesOnlyArrowsOutOfTheSameStates) {
  add({.from = {attack}, .to = attack});
  add({.to = attack, .when = {{hit}}});
  add({.to = run, .when = {{speed, Op::Greater, 0}}});
  add({.to = idle});
  add({.from = {idle}, .to = run, .atEnd = true});
  const Machine& machine = *project.machine;
  EXPECT_EQ(describeOrder(machine, machine.transitions[0]), "No arrow can leave it.");
  EXPECT_EQ(describeOrder(machine, machine.transitions[2]),
            "It is checked before idle, but after attack. It cannot interrupt attack.");
  EXPECT_EQ(describeOrder(machine, machine.transitions[4]), "It is checked after attack and idle.");
}

}  // namespace
}  // namespace fb
