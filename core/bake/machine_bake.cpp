#include "bake/bake.hpp"
#include "model/ids.hpp"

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
    if (const auto side = bakedId<flipbook::ClipId>(clips, clip->id)) sets[clip->set].push_back({clip->facing, *side});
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

void bakeTransitions(const Machine& machine, Baked& baked) {
  const IdIndex<StateId> states(baked.states);
  const IdIndex<ParameterId> parameters(baked.parameters);
  for (const Transition& transition : machine.transitions) {
    const auto to = bakedId<flipbook::StateId>(states, transition.to);
    std::vector<flipbook::StateId> from;
    for (const StateId state : transition.from) {
      if (const auto found = bakedId<flipbook::StateId>(states, state)) from.push_back(*found);
    }
    if (!to || (from.empty() && !transition.from.empty())) continue;
    flipbook::Transition result{.to = *to,
                                .after = transition.after,
                                .atEnd = transition.atEnd,
                                .restart = transition.restart,
                                .keepPhase = transition.keepPhase,
                                .fromFrame = transition.fromFrame,
                                .release = transition.release};
    if (!from.empty()) result.from = std::move(from);
    for (const Condition& condition : transition.when) {
      result.when.push_back(
          {*bakedId<flipbook::ParameterId>(parameters, condition.parameter), condition.op, condition.value});
    }
    baked.descriptor.machine.transitions.push_back(std::move(result));
    baked.transitions.push_back(transition.id);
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
  bakeTransitions(*project.machine, baked);
}

}  // namespace fb
