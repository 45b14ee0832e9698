#include "edits/machine_binding.hpp"

#include <gtest/gtest.h>

#include <random>

#include "edits/finish_edit.hpp"
#include "model/window_frames.hpp"
#include "support/test_machines.hpp"

namespace fb {
namespace {

TEST(MachineBinding, AWindowOpensAtTheIndexThatItsFrameNowHasInTheLeader) {
  support::Wired leader;
  const StateId slash = leader.state("slash", 4), stab = leader.state("stab", 2);
  const TransitionId combo = addTransition(leader.project, {.from = {slash}, .to = stab});
  leader.waitForFrame(combo, slash, 1);
  std::vector<Frame>& frames = leader.project.editMotion(leader.project.findClip("slash")->id)->frames;
  std::swap(frames[1], frames[2]);

  for (const auto& [length, index] : {std::pair(4, 2), std::pair(2, 1)}) {
    support::Wired follower;
    follower.state("stab", 1);
    follower.state("slash", length);
    EXPECT_TRUE(bindMachine(follower.project, leader.project).empty());
    const Machine& machine = *follower.project.machine;
    EXPECT_EQ(windowPosition(follower.project, *machine.findTransition(combo), *machine.findState(slash)), index);
  }
}

TEST(MachineBinding, AnyBindingIsValidAndSettledAndNamesEachStateThatItLeavesOut) {
  std::mt19937 random(1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const auto anyCharacter = [&] {
    support::Wired made;
    std::vector<StateId> states{made.state("idle", 2)};
    for (const char* name : {"run", "walk", "walk_up", "walk_right", "hit_up", "hit_down"}) {
      if (below(3) > 0) states.push_back(made.state(name, below(5)));
    }
    if (below(2) == 0) groupDirectionsByName(made.project);
    const auto anyState = [&] { return states[below(static_cast<int>(states.size()))]; };
    for (int i = 0; i < 6; ++i) {
      Transition transition{.to = anyState(), .fromFrame = {below(4)}};
      if (below(3) > 0) transition.from = {anyState(), anyState()};
      addTransition(made.project, transition);
    }
    keepWindowsOnFrames(made.project, Project(made.project));
    return made.project;
  };
  for (int round = 0; round < 200; ++round) {
    const Project leader = anyCharacter();
    Project follower = anyCharacter();
    const auto leftOut = std::ranges::count(bindMachine(follower, leader), true, &UnboundState::isLeftOut);
    ASSERT_TRUE(validate(follower)) << round;
    ASSERT_EQ(follower.machine->states.size() + leftOut, leader.machine->states.size()) << round;
    Project again = follower;
    finishEdit(again, follower);
    ASSERT_TRUE(again == follower) << round;
    bindMachine(again, leader);
    ASSERT_TRUE(again == follower) << round;
  }
}

}  // namespace
}  // namespace fb
