#include "check/rule_parts/instant_exits.hpp"

#include <flipbook/machine.hpp>

#include <map>
#include <utility>

namespace fb {
namespace {

/// A transition that tests no trigger, with the samples that meet its conditions.
struct ExitCandidate {
  int index = 0;
  const IndexSet* samples = nullptr;
};

/// For each sample, the first candidate that holds at `position`, or the number of transitions if none does. Each
/// would end the search: one that lets it go on needs a trigger or a clip's end, and a state has neither as it begins.
std::vector<int> firstToHold(const flipbook::Graph& graph, const std::vector<ExitCandidate>& candidates,
                             const flipbook::MachinePosition& position, std::size_t sampleCount) {
  std::vector<int> winners(sampleCount, static_cast<int>(graph.transitions.size()));
  IndexSet undecided = IndexSet::from(0, sampleCount), decided;
  for (const ExitCandidate& candidate : candidates) {
    checkpoint(1);
    if (!timingStatus(graph.transitions[candidate.index], position).holds()) continue;
    decided = undecided;
    undecided -= decided &= *candidate.samples;
    decided.forEach([&](int sample) { winners[sample] = candidate.index; });
  }
  return winners;
}

bool entersAtOnce(const flipbook::Graph& graph, const flipbook::Transition& transition, flipbook::StateId from) {
  return effectOf(graph, transition, {.state = from}) == flipbook::TransitionEffect::EntersState;
}

}  // namespace

InstantExits::InstantExits(const flipbook::Descriptor& descriptor, const ParameterSamples& samples)
    : graph_(descriptor.machine),
      sampleCount_(samples.size()),
      winners_(graph_.states.size() * sampleCount_, static_cast<int>(graph_.transitions.size())) {
  const auto noTarget = static_cast<int>(graph_.states.size());
  std::vector<IndexSet> meeting(graph_.transitions.size());
  std::vector<ExitCandidate> catchAlls;
  std::vector<std::vector<ExitCandidate>> listed(graph_.states.size());
  for (int i = 0; i < std::ssize(graph_.transitions); ++i) {
    const flipbook::Transition& transition = graph_.transitions[i];
    targets_.push_back(entersAtOnce(graph_, transition, flipbook::StateId::None) ? std::to_underlying(transition.to)
                                                                                 : noTarget);
    if (graph_.testsTrigger(transition)) continue;
    meeting[i] = samples.meeting(transition);
    if (!transition.from) {
      catchAlls.push_back({i, &meeting[i]});
      continue;
    }
    checkpoint(transition.from->size());
    for (const flipbook::StateId state : *transition.from)
      listed[std::to_underlying(state)].push_back({i, &meeting[i]});
  }
  targets_.push_back(noTarget);

  // The same catch-alls hold in all states that begin on the same frame of clips of the same length.
  std::map<std::pair<int, int>, std::vector<int>> firstCatchAlls;
  flipbook::Machine machine(descriptor);
  // The runtime refuses states beyond its limit, so those get no exits.
  for (int state = 0; machine.enter(flipbook::StateId{state}); ++state) {
    checkpoint(8 * samples.size());
    const flipbook::MachinePosition position = machine.position();
    std::vector<int>& firstCatchAll = firstCatchAlls[{position.frame, position.frameCount}];
    if (firstCatchAll.empty()) firstCatchAll = firstToHold(graph_, catchAlls, position, samples.size());
    const std::vector<int> firstListed = firstToHold(graph_, listed[state], position, samples.size());
    std::ranges::transform(firstCatchAll, firstListed, winners_.begin() + (state * sampleCount_), std::ranges::min);
  }
}

const flipbook::Transition* InstantExits::of(flipbook::StateId state, int sample) const {
  const int winner = winners_[(std::to_underlying(state) * sampleCount_) + sample];
  if (winner == std::ssize(graph_.transitions)) return nullptr;
  const flipbook::Transition& transition = graph_.transitions[winner];
  return entersAtOnce(graph_, transition, state) ? &transition : nullptr;
}

std::vector<int> InstantExits::targets(int sample) const {
  const int noTarget = targets_.back();
  std::vector<int> all(noTarget + 1, noTarget);
  for (int state = 0; state < noTarget; ++state) {
    const int target = targets_[winners_[(state * sampleCount_) + sample]];
    if (target != state || of(flipbook::StateId{state}, sample) != nullptr) all[state] = target;
  }
  return all;
}

}  // namespace fb
