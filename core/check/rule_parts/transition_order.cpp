#include "check/rule_parts/transition_order.hpp"

#include <utility>

#include "check/rule_parts/parameter_samples.hpp"

namespace fb {
namespace {

std::vector<flipbook::ClipId> clipsPlayedBy(const flipbook::State& state) {
  if (state.clips.empty()) return {state.clip};
  std::vector<flipbook::ClipId> clips(state.clips.size());
  std::ranges::transform(state.clips, clips.begin(), &flipbook::State::Side::clip);
  return clips;
}

}  // namespace

std::vector<flipbook::StateId> sourceStates(const flipbook::Graph& graph, const flipbook::Transition& transition) {
  if (transition.from) return *transition.from;
  std::vector<flipbook::StateId> all(graph.states.size());
  for (int i = 0; i < std::ssize(all); ++i) all[i] = flipbook::StateId{i};
  return all;
}

TransitionOrder::TransitionOrder(const flipbook::Descriptor& descriptor)
    : descriptor_(descriptor), graph_(descriptor.machine), samples_(sampleValues(graph_)) {
  for (std::vector<double>& values : samples_) std::ranges::sort(values);
  for (int i = 0; i < std::ssize(graph_.transitions); ++i) {
    const flipbook::Transition& each = graph_.transitions[i];
    if (each.release && each.atEnd && each.leaves(each.to) &&
        effectOf(graph_, each, {.state = each.to}) == flipbook::TransitionEffect::SearchGoesOn)
      firstRelease_.try_emplace(each.to, i);
  }
}

TransitionOrder::Verdict TransitionOrder::judge(int index) const {
  const flipbook::Transition& transition = graph_.transitions[index];
  const AllowedValues allowed = allowedValues(transition);
  if (std::ranges::any_of(allowed, [](const auto& entry) { return entry.second.empty(); }))
    return {.isImpossible = true};

  Verdict verdict;
  const std::vector<int> rivals = rivalsOf(index, allowed);
  for (const flipbook::StateId state : sourceStates(graph_, transition)) {
    std::vector<flipbook::MachinePosition> positions;
    const auto blocker = std::ranges::find_if(rivals, [&](int each) {
      const flipbook::Transition& rival = graph_.transitions[each];
      if (!rival.leaves(state)) return false;
      if (positions.empty()) positions = earliestPositions(index, state);
      return std::ranges::all_of(positions, [&](const auto& position) { return blocks(rival, position); });
    });
    if (blocker == rivals.end()) {
      verdict.winsFrom.push_back(state);
    } else if (state == (transition.from ? transition.from->front() : graph_.start)) {
      verdict.blocker = *blocker;
    }
  }
  return verdict;
}

TransitionOrder::AllowedValues TransitionOrder::allowedValues(const flipbook::Transition& transition) const {
  AllowedValues allowed;
  for (const flipbook::Test& condition : transition.when) {
    const auto entry = allowed.try_emplace(condition.parameter, samples_[std::to_underlying(condition.parameter)]);
    std::erase_if(entry.first->second, [&](double value) { return !condition.holds(value); });
  }
  return allowed;
}

/// A comparison that fails for any of the values fails for the lowest, the highest or its own threshold.
bool TransitionOrder::alwaysHolds(const flipbook::Test& condition, const AllowedValues& allowed) const {
  const auto tested = allowed.find(condition.parameter);
  const std::vector<double>& values =
      tested != allowed.end() ? tested->second : samples_[std::to_underlying(condition.parameter)];
  return condition.holds(values.front()) && condition.holds(values.back()) &&
         (condition.holds(condition.value) || !std::ranges::binary_search(values, condition.value));
}

/// The earlier transitions whose conditions and waiting time hold whenever this one's do.
std::vector<int> TransitionOrder::rivalsOf(int index, const AllowedValues& allowed) const {
  const flipbook::MachinePosition due{.timeInState = graph_.transitions[index].after};
  const auto isImplied = [&](const flipbook::Test& condition) { return alwaysHolds(condition, allowed); };
  std::vector<int> rivals;
  for (int i = 0; i < index; ++i) {
    const flipbook::Transition& earlier = graph_.transitions[i];
    if (timingStatus(earlier, due).after && std::ranges::all_of(earlier.when, isImplied)) rivals.push_back(i);
  }
  return rivals;
}

/// The earliest positions of each kind at which the transition holds: inside a frame, at the end of a cycle, and
/// finished. A rival that holds at these holds at all later ones too. Any loop can finish, as the game may release it.
std::vector<flipbook::MachinePosition> TransitionOrder::earliestPositions(int index, flipbook::StateId state) const {
  const flipbook::Transition& transition = graph_.transitions[index];
  // A release moves the playhead in the middle of a search, so this transition may see a later frame than a rival did.
  const auto release = firstRelease_.find(state);
  const bool followsRelease = release != firstRelease_.end() && release->second < index;

  std::vector<flipbook::MachinePosition> positions{{.state = state, .timeInState = transition.after, .finished = true}};
  for (const flipbook::ClipId id : clipsPlayedBy(graph_.states[std::to_underlying(state)])) {
    const flipbook::Clip& clip = *descriptor_.clip(id);
    const auto count = static_cast<int>(clip.frames.size());
    flipbook::MachinePosition position{state, transition.after, std::min(transition.fromFrame, count - 1), count};
    if (timingStatus(transition, position).holds()) positions.push_back(position);
    if (!clip.schedule.loops()) continue;
    position.frame = clip.schedule[clip.schedule.cycleBegin].frame;
    position.atCycleEnd = true;
    if (followsRelease || timingStatus(transition, position).holds()) positions.push_back(position);
  }
  return positions;
}

/// A rival that lets the search go on still uses up its triggers, and the later transition tests all of those too.
bool TransitionOrder::blocks(const flipbook::Transition& rival, const flipbook::MachinePosition& position) const {
  return timingStatus(rival, position).holds() &&
         (effectOf(graph_, rival, position) != flipbook::TransitionEffect::SearchGoesOn || graph_.testsTrigger(rival));
}

}  // namespace fb
