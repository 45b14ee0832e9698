// The obstacles that the window names must be the ones that the runtime meets.
#include "editor/playground/obstacles.hpp"

#include <gtest/gtest.h>

#include <random>

#include "bake/bake.hpp"
#include "support/test_machines.hpp"

namespace fb {
namespace {

using flipbook::TransitionEffect;

class RandomWiring : support::Wired {
 public:
  explicit RandomWiring(unsigned seed) : random_(seed) {
    for (const char* name : {"a", "b", "c", "d"}) states_.push_back(state(name, 1 + below(4), below(2)));
    editParameter(project, hit)->keep = std::chrono::milliseconds(100 * below(3));
    const ParameterId held = addParameter(project, "held", ParameterType::Bool);
    const ParameterId other = addParameter(project, "other", ParameterType::Trigger);
    for (int count = 3 + below(6); count > 0; --count) {
      Transition transition{.to = states_[below(4)]};
      if (below(2) == 0) transition.from = {states_[below(4)]};
      const std::array<Condition, 4> conditions{
          {{speed, static_cast<Op>(below(6)), 1}, {held, Op::Equal, static_cast<double>(below(2))}, {hit}, {other}}};
      std::ranges::copy_if(conditions, std::back_inserter(transition.when), [&](auto) { return below(3) == 0; });
      transition.after = std::chrono::milliseconds(below(4) == 0 ? 150 : 0);
      for (bool* flag : {&transition.atEnd, &transition.restart, &transition.release}) *flag = below(5) == 0;
      const TransitionId id = addTransition(project, transition);
      if (!transition.from.empty() && below(3) == 0) waitForFrame(id, transition.from[0], below(4));
    }
    descriptor = bake(project).descriptor;
  }

  void playOn(flipbook::LargeMachine& machine) {
    machine.advance(std::chrono::milliseconds(below(120)));
    machine.set("speed", below(3));
    machine.set("held", below(2));
    for (const char* trigger : {"hit", "other"}) {
      if (below(2) == 0) machine.fire(trigger);
    }
  }

  flipbook::Descriptor descriptor;

 private:
  int below(int count) { return static_cast<int>(random_() % count); }

  std::mt19937 random_;
  std::vector<StateId> states_;
};

std::optional<int> firstTaken(flipbook::LargeMachine machine) {
  std::optional<int> first;
  machine.advance(Flicks{}, [&](const flipbook::Event& event) {
    if (event.kind == flipbook::Event::Kind::Enter && !first) first = machine.lastTransition();
  });
  return first;
}

/// Runs the machine in an edited descriptor, with the transition made to enter its state whenever it wins.
bool isTakenFirst(flipbook::Descriptor edited, flipbook::LargeMachine machine, int transition) {
  edited.machine.transitions[transition].restart = true;
  edited.machine.transitions[transition].release = false;
  machine.rebind(edited);
  return firstTaken(machine) == transition;
}

/// Takes what was named out of the transition, except the obstacle at `kept`. Returns whether there was one there.
bool removeObstacles(flipbook::Transition& transition, const Obstacles& named, int kept) {
  int seen = 0;
  const auto goes = [&](bool isNamed) { return isNamed && seen++ != kept; };
  std::erase_if(transition.when, [&](const flipbook::Test& test) {
    return goes(std::ranges::find(named.unmet, test.parameter, &flipbook::Test::parameter) != named.unmet.end());
  });
  if (goes(named.waitsForTime)) transition.after = {};
  if (goes(named.waitsForEnd)) transition.atEnd = false;
  if (goes(named.waitsForFrame)) transition.fromFrame = 0;
  return kept < seen;
}

void expectTheRuntimeAgrees(const flipbook::Descriptor& descriptor, const flipbook::LargeMachine& machine,
                            const Obstacles& named) {
  const auto isTaken = [&](int keptObstacle, int firstDisabled) {
    flipbook::Descriptor edited = descriptor;
    const bool exists = removeObstacles(edited.machine.transitions[named.transition], named, keptObstacle);
    for (int i = firstDisabled; i < named.transition; ++i) edited.machine.transitions[i].from.emplace();
    return exists ? std::optional(isTakenFirst(edited, machine, named.transition)) : std::nullopt;
  };
  EXPECT_EQ(isTaken(-1, 0), true) << "an obstacle was left out";
  for (int kept = 0; const auto taken = isTaken(kept, 0); ++kept) EXPECT_FALSE(*taken) << "that was no obstacle";
  if (named.rival < 0) {
    EXPECT_EQ(isTaken(-1, named.transition), true) << "a rival was left out";
  } else if (named.unmet.empty()) {
    EXPECT_EQ(isTaken(-1, named.rival + 1), false) << "that was no rival";
    EXPECT_EQ(isTaken(-1, named.rival), true) << "an earlier rival was left out";
  }
}

TEST(ObstaclesAndRuntime, EachThatIsNamedStopsTheTransitionAndNothingElseDoes) {
  std::array<int, 6> seen{};
  for (unsigned seed = 0; seed < 150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RandomWiring wiring(seed);
    const flipbook::Graph& graph = wiring.descriptor.machine;
    flipbook::LargeMachine machine(wiring.descriptor);
    for (int moment = 0; moment < 8; ++moment) {
      wiring.playOn(machine);
      // A release that is under way would not outlast the edits, so only the first check is made then.
      const bool hasPending = machine.player().released();
      for (int i = 0; i < std::ssize(graph.transitions); ++i) {
        if (!graph.transitions[i].leaves(machine.state())) continue;
        const Obstacles named = obstaclesTo(graph, machine, i);
        const bool enters = effectOf(graph, graph.transitions[i], machine.position()) == TransitionEffect::EntersState;
        EXPECT_EQ(named.count() == 0 && enters, firstTaken(machine) == i);
        if (!hasPending) expectTheRuntimeAgrees(wiring.descriptor, machine, named);
        const std::array kinds{named.count() == 0, !named.unmet.empty(), named.waitsForTime,
                               named.waitsForEnd,  named.waitsForFrame,  named.rival >= 0};
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) seen[kind] += kinds[kind] && !hasPending ? 1 : 0;
      }
    }
  }
  EXPECT_GE(std::ranges::min(seen), 20);
}

}  // namespace
}  // namespace fb
