#include "bake/bake.hpp"
#include "model/ids.hpp"
#include "model/window_frames.hpp"

namespace fb {
namespace {

template <class Index, class Id>
std::optional<Index> bakedId(const IdIndex<Id>& index, Id id) {
  return index.find(id).transform([](std::size_t position) { return static_cast<Index>(position); });
}

void bakeStates(const Project& project, Baked& baked) {
  const IdIndex<ClipId> clips(baked.clips);
  std::map<ClipId, std::vector<flipbook::State::Side>> sets;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->set == ClipId::None) continue;
    if (const auto direction = bakedId<flipbook::ClipId>(clips, clip->id))
      sets[clip->set].push_back({clip->facing, *direction});
  }
  for (const State& state : project.machine->states) {
    flipbook::State result{.name = state.name, .speed = state.speed};
    if (const auto set = sets.find(project.findClip(state.clip)->set); set != sets.end()) {
      result.clips = set->second;
    } else if (const auto clip = bakedId<flipbook::ClipId>(clips, state.clip)) {
      result.clip = *clip;
      result.mirror = state.mirror;
    } else {
      continue;
    }
    baked.descriptor.machine.states.push_back(std::move(result));
    baked.states.push_back(state.id);
  }
}

/// Those of `states` that the bake has.
std::vector<flipbook::StateId> bakedStates(const IdIndex<StateId>& index, const std::vector<StateId>& states) {
  std::vector<flipbook::StateId> found;
  for (const StateId state : states) {
    if (const auto id = bakedId<flipbook::StateId>(index, state)) found.push_back(*id);
  }
  return found;
}

/// A descriptor's transition has one `fromFrame`. So where the window's index differs between the source states,
/// each index gets a copy that leaves only its own states.
std::vector<flipbook::Transition> splitByWindow(const Project& project, const Transition& transition,
                                                const IdIndex<StateId>& states, flipbook::Transition whole) {
  if (!transition.fromFrame.isSet()) return {whole};
  // Most windows have one index in every clip, and then no state needs to be looked at.
  whole.fromFrame = transition.fromFrame.position;
  const auto hasMoved = [&](const std::pair<const ClipId, FrameId>& named) {
    const Clip* clip = project.findClip(named.first);
    return clip != nullptr && frameIndex(clip->motion, named.second).value_or(whole.fromFrame) != whole.fromFrame;
  };
  if (std::ranges::none_of(transition.fromFrame.frames, hasMoved)) return {whole};
  std::vector<flipbook::Transition> copies;
  for (const auto& [position, sources] : windowPositions(project, transition)) {
    std::vector<flipbook::StateId> from = bakedStates(states, sources);
    if (from.empty()) continue;
    whole.fromFrame = position;
    copies.emplace_back(whole).from = std::move(from);
  }
  return copies.size() > 1 ? copies : std::vector{whole};
}

void bakeTransitions(const Project& project, Baked& baked) {
  const Machine& machine = *project.machine;
  const IdIndex<StateId> states(baked.states);
  const IdIndex<ParameterId> parameters(baked.parameters);
  for (const Transition& transition : machine.transitions) {
    const auto to = bakedId<flipbook::StateId>(states, transition.to);
    std::vector<flipbook::StateId> from = bakedStates(states, transition.from);
    if (!to || (from.empty() && !transition.from.empty())) continue;
    flipbook::Transition result{.to = *to,
                                .after = transition.after,
                                .atEnd = transition.atEnd,
                                .restart = transition.restart,
                                .keepPhase = transition.keepPhase,
                                .release = transition.release};
    if (!from.empty()) result.from = std::move(from);
    for (const Condition& condition : transition.when) {
      result.when.push_back(
          {*bakedId<flipbook::ParameterId>(parameters, condition.parameter), condition.op, condition.value});
    }
    for (flipbook::Transition& copy : splitByWindow(project, transition, states, std::move(result))) {
      baked.descriptor.machine.transitions.push_back(std::move(copy));
      baked.transitions.push_back(transition.id);
    }
  }
  if (!baked.states.empty()) {
    baked.descriptor.machine.start = bakedId<flipbook::StateId>(states, machine.start).value_or(flipbook::StateId{});
  }
}

}  // namespace

void bakeMachine(const Project& project, Baked& baked) {
  baked.descriptor.machine = {};
  baked.parameters.clear();
  baked.states.clear();
  baked.transitions.clear();
  if (project.machine->states.empty()) return;
  for (const Parameter& parameter : project.machine->parameters) {
    baked.descriptor.machine.parameters.push_back({parameter.name, parameter.type, parameter.value, parameter.keep});
    baked.parameters.push_back(parameter.id);
  }
  bakeStates(project, baked);
  bakeTransitions(project, baked);
}

}  // namespace fb
