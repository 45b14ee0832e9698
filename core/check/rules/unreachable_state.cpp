// Finds states that no chain of transitions from the start can enter.
#include <fmt/format.h>

#include <set>

#include "check/rule_parts/transition_order.hpp"
#include "check/rules/table.hpp"

namespace fb {
namespace {

/// The game lacks a state whose clip has no frames. If something does lead to it, the `empty-clip` warning is enough.
std::set<StateId> wiredStatesWithoutFrames(const CheckInput& input) {
  std::set<StateId> states{input.project.machine->start};
  for (const Transition& transition : input.project.machine->transitions) {
    if (transition.from != std::vector{transition.to}) states.insert(transition.to);
  }
  for (const StateId baked : input.baked.states) states.erase(baked);
  return states;
}

}  // namespace

void findUnreachableStates(const CheckInput& input, Warnings& found) {
  if (!input.canJudgeMachine()) return;
  const flipbook::Graph& graph = input.graph();
  const TransitionOrder order(input.baked.descriptor);
  std::set<StateId> reached = wiredStatesWithoutFrames(input);
  IndexSet followed(graph.transitions.size());
  std::vector<flipbook::StateId> toVisit;
  if (!graph.states.empty()) toVisit.push_back(graph.start);
  while (!toVisit.empty()) {
    const flipbook::StateId state = toVisit.back();
    toVisit.pop_back();
    if (!reached.insert(input.idOf(state)).second) continue;
    (order.winnersIn(state) - followed).forEach([&](int index) { toVisit.push_back(graph.transitions[index].to); });
    followed |= order.winnersIn(state);
  }
  for (const State& state : input.project.machine->states) {
    if (!reached.contains(state.id))
      found.push_back({fmt::format("Nothing leads to the state \"{}\".", state.name), {.state = state.id}});
  }
}

}  // namespace fb
