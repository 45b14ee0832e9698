#include "editor/playground/obstacles.hpp"

#include <algorithm>
#include <set>

namespace fb {
namespace {

/// Follows the runtime's search down to the transition. The runtime names only the winner, and not one that uses up a
/// trigger on the way, or that keeps the state while a released loop plays out.
int findRival(const flipbook::Graph& graph, const flipbook::AnyMachine& machine, int transition, int winner) {
  std::set<flipbook::ParameterId> usedUp;
  const auto needsUsedTrigger = [&](const flipbook::Transition& each) {
    return std::ranges::any_of(each.when, [&](const flipbook::Test& test) { return usedUp.contains(test.parameter); });
  };
  for (int i = 0; i < transition; ++i) {
    const flipbook::Transition& earlier = graph.transitions[i];
    if (i == winner) return i;
    if (!machine.status(earlier).holds() || needsUsedTrigger(earlier)) continue;
    if (effectOf(graph, earlier, machine.position()) != flipbook::TransitionEffect::SearchGoesOn) return i;
    for (const flipbook::Test& test : earlier.when) {
      if (graph.isTrigger(test.parameter)) usedUp.insert(test.parameter);
    }
    if (needsUsedTrigger(graph.transitions[transition])) return i;
  }
  return -1;
}

}  // namespace

std::size_t Obstacles::count() const {
  return unmet.size() + std::ranges::count(std::array{waitsForTime, waitsForEnd, waitsForFrame, rival >= 0}, true);
}

Obstacles obstaclesTo(const flipbook::Graph& graph, const flipbook::AnyMachine& machine, int transition) {
  Obstacles found{.transition = transition};
  const int winner = machine.winner().transition;
  if (winner == transition) return found;
  const flipbook::Transition& asked = graph.transitions[transition];
  const flipbook::TransitionStatus status = machine.status(asked);
  for (const flipbook::Test& test : asked.when) {
    if (!status.when && !machine.holds(test)) found.unmet.push_back(test);
  }
  found.waitsForTime = !status.after;
  found.waitsForEnd = !status.atEnd;
  found.waitsForFrame = !status.fromFrame;
  found.rival = findRival(graph, machine, transition, winner);
  return found;
}

std::optional<Obstacles> fewestObstacles(const flipbook::Graph& graph, const flipbook::AnyMachine& machine,
                                         const std::function<bool(const flipbook::Transition&)>& wanted) {
  // One that only waits will be taken in time, so it comes before any that is beaten.
  const auto rank = [](const Obstacles& each) { return std::pair(each.rival >= 0, each.count()); };
  std::optional<Obstacles> best;
  for (int i = 0; i < std::ssize(graph.transitions); ++i) {
    if (!graph.transitions[i].leaves(machine.state()) || !wanted(graph.transitions[i])) continue;
    Obstacles found = obstaclesTo(graph, machine, i);
    if (!best || rank(found) < rank(*best)) best = std::move(found);
  }
  return best;
}

bool needsOn(const flipbook::Transition& transition, flipbook::ParameterId parameter) {
  return std::ranges::any_of(transition.when,
                             [&](const flipbook::Test& test) { return test.parameter == parameter && !test.holds(0); });
}

}  // namespace fb
