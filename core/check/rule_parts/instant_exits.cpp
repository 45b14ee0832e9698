#include "check/rule_parts/instant_exits.hpp"

#include <utility>

#include "check/rule_parts/transition_order.hpp"

namespace fb {

InstantExits::InstantExits(const flipbook::Descriptor& descriptor) : stateCount_(descriptor.machine.states.size()) {
  const flipbook::Graph& graph = descriptor.machine;
  flipbook::Machine machine(descriptor);
  std::vector<flipbook::MachinePosition> onEntry;
  // The runtime refuses states beyond its limit, so those get no exits.
  for (int i = 0; machine.enter(flipbook::StateId{i}); ++i) onEntry.push_back(machine.position());

  for (const flipbook::Transition& transition : graph.transitions) {
    if (graph.testsTrigger(transition)) continue;
    Candidate candidate{&transition};
    for (const flipbook::StateId source : sourceStates(graph, transition)) {
      const int state = std::to_underlying(source);
      if (state >= std::ssize(onEntry) || !timingStatus(transition, onEntry[state]).holds()) continue;
      const flipbook::TransitionEffect effect = effectOf(graph, transition, onEntry[state]);
      if (effect == flipbook::TransitionEffect::SearchGoesOn) continue;
      (effect == flipbook::TransitionEffect::EntersState ? candidate.leaves : candidate.keeps).push_back(state);
    }
    if (!candidate.leaves.empty() || !candidate.keeps.empty()) candidates_.push_back(std::move(candidate));
  }
}

std::vector<const flipbook::Transition*> InstantExits::find(const flipbook::Machine& machine) const {
  std::vector<const flipbook::Transition*> exits(stateCount_);
  std::vector<bool> hasWinner(stateCount_);
  std::size_t undecided = stateCount_;
  const auto decide = [&](int state, const flipbook::Transition* exit) {
    if (hasWinner[state]) return;
    hasWinner[state] = true;
    exits[state] = exit;
    --undecided;
  };
  const auto holds = [&](const flipbook::Test& condition) { return machine.holds(condition); };
  for (const Candidate& candidate : candidates_) {
    if (undecided == 0) break;
    if (!std::ranges::all_of(candidate.transition->when, holds)) continue;
    for (const int state : candidate.leaves) decide(state, candidate.transition);
    for (const int state : candidate.keeps) decide(state, nullptr);
  }
  return exits;
}

}  // namespace fb
