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
  const flipbook::Graph& graph = input.graph();
  const TransitionOrder order(input.baked.descriptor);
  std::vector<std::vector<flipbook::StateId>> targets(graph.states.size());
  for (int i = 0; i < std::ssize(graph.transitions); ++i) {
    if (!reportProgress(input.progress, i, graph.transitions.size())) return;
    for (const flipbook::StateId state : order.judge(i).winsFrom)
      targets[std::to_underlying(state)].push_back(graph.transitions[i].to);
  }

  std::set<StateId> reached = wiredStatesWithoutFrames(input);
  std::vector<flipbook::StateId> toVisit;
  if (!graph.states.empty()) toVisit.push_back(graph.start);
  while (!toVisit.empty()) {
    const flipbook::StateId state = toVisit.back();
    toVisit.pop_back();
    const std::vector<flipbook::StateId>& next = targets[std::to_underlying(state)];
    if (reached.insert(input.idOf(state)).second) toVisit.insert(toVisit.end(), next.begin(), next.end());
  }
  for (const State& state : input.project.machine->states) {
    if (!reached.contains(state.id))
      found.push_back({fmt::format("Nothing leads to the state \"{}\".", state.name), {.state = state.id}});
  }
}

}  // namespace fb
