#include "edits/machine_edits.hpp"

#include "base/text.hpp"
#include "base/unused_name.hpp"
#include "edits/directions.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

template <class Part, class Id>
Part* editIn(Project& project, std::vector<Part> Machine::* list, Id id) {
  if (findById((*project.machine).*list, id) == ((*project.machine).*list).end()) return nullptr;
  return &*findById(project.machine.edit().*list, id);
}

template <class Part>
auto addNamed(std::vector<Part>& parts, Part part) {
  part.name = nameUnusedAmong(parts, validUtf8(part.name));
  part.id = newId(parts);
  return parts.emplace_back(std::move(part)).id;
}

bool playsOnce(const Project& project, StateId id) {
  const State* state = project.machine->findState(id);
  const Clip* clip = state ? project.findClip(state->clip) : nullptr;
  return clip && project.motionOf(*clip).repeat > 0;
}

bool testsATrigger(const Machine& machine, const Transition& transition) {
  return std::ranges::any_of(transition.when, [&](const Condition& condition) {
    return machine.findParameter(condition.parameter)->type == ParameterType::Trigger;
  });
}

/// The transition that `added` must precede: its source's hold, or the first rule for ordinary movement.
TransitionId placeFor(const Machine& machine, const Transition& added) {
  const auto found = std::ranges::find_if(machine.transitions, [&](const Transition& other) {
    if (!other.from.empty()) return !added.from.empty() && other.leaves(added.from.front()) && other.isUnconditional();
    const bool isFallback = added.from.empty() && added.when.empty();
    return isFallback ? other.isUnconditional() : !testsATrigger(machine, other);
  });
  return found == machine.transitions.end() ? TransitionId::None : found->id;
}

TransitionId insertTransition(Project& project, const Transition& transition) {
  const TransitionId before = placeFor(*project.machine, transition);
  const TransitionId id = addTransition(project, transition);
  moveTransition(project, id, before);
  return id;
}

ParameterId triggerFor(Project& project, const std::string& name) {
  const Parameter* known = project.machine->findParameter(name);
  if (known && known->type == ParameterType::Trigger) return known->id;
  const ParameterId added = addParameter(project, name, ParameterType::Trigger);
  bindFreeKey(project, added);
  return added;
}

}  // namespace

Parameter* editParameter(Project& project, ParameterId id) { return editIn(project, &Machine::parameters, id); }
State* editState(Project& project, StateId id) { return editIn(project, &Machine::states, id); }
Transition* editTransition(Project& project, TransitionId id) { return editIn(project, &Machine::transitions, id); }

ParameterId addParameter(Project& project, std::string_view name, ParameterType type) {
  return addNamed(project.machine.edit().parameters, Parameter{.name = std::string(name), .type = type});
}

void bindKey(Project& project, ParameterId parameter, const std::string& key) {
  Parameter* bound = editParameter(project, parameter);
  if (!bound) return;
  if (bound->type == ParameterType::Trigger && bound->key.empty() && !key.empty() && bound->keep == Flicks{}) {
    bound->keep = boundTriggerKeep;
  }
  for (Parameter& other : project.machine.edit().parameters) {
    if (other.key == key) other.key.clear();
  }
  bound->key = key;
}

void bindFreeKey(Project& project, ParameterId parameter) {
  const auto& parameters = project.machine->parameters;
  for (const char letter : std::string_view("JKLUIOHNM123456789")) {
    const std::string key(1, letter);
    if (std::ranges::find(parameters, key, &Parameter::key) != parameters.end()) continue;
    bindKey(project, parameter, key);
    return;
  }
}

Condition defaultCondition(const Parameter& parameter) {
  return parameter.type == ParameterType::Number ? Condition{parameter.id, Op::Greater, 0} : Condition{parameter.id};
}

void setParameterType(Project& project, ParameterId parameter, ParameterType type) {
  Parameter* changed = editParameter(project, parameter);
  if (!changed || changed->type == type) return;
  const std::string key = type == ParameterType::Number ? "" : changed->key;
  *changed = {.id = parameter, .name = changed->name, .type = type};
  bindKey(project, parameter, key);
  for (Transition& transition : project.machine.edit().transitions) {
    for (Condition& condition : transition.when) {
      if (condition.parameter == parameter) condition = defaultCondition(*changed);
    }
  }
}

void removeParameter(Project& project, ParameterId parameter) {
  Machine& machine = project.machine.edit();
  std::erase_if(machine.parameters, [&](const Parameter& each) { return each.id == parameter; });
  std::vector<Transition> kept;
  for (Transition& transition : machine.transitions) {
    const bool testedIt =
        std::erase_if(transition.when, [&](const Condition& c) { return c.parameter == parameter; }) > 0;
    if (!testedIt || !transition.isUnconditional()) kept.push_back(std::move(transition));
  }
  machine.transitions = std::move(kept);
}

StateId addState(Project& project, ClipId clip, Point at) {
  const Clip* played = project.findClip(clip);
  if (!played) return StateId::None;
  const bool hasDirections = played->set != ClipId::None;
  Machine& machine = project.machine.edit();
  const bool mirrors =
      !hasDirections && (machine.states.empty() || std::ranges::any_of(machine.states, &State::mirror));
  const StateId id = addNamed(
      machine.states,
      State{.name = listedName(*played), .clip = hasDirections ? played->set : clip, .mirror = mirrors, .at = at});
  if (machine.start == StateId::None) machine.start = id;
  return id;
}

void removeState(Project& project, StateId state) { removeStates(project.machine.edit(), {state}); }

void removeStates(Machine& machine, const std::set<StateId>& states) {
  const auto goes = [&](StateId state) { return states.contains(state); };
  std::erase_if(machine.states, [&](const State& each) { return goes(each.id); });
  std::erase_if(machine.transitions, [&](const Transition& each) {
    return goes(each.to) || (!each.from.empty() && std::ranges::all_of(each.from, goes));
  });
  for (Transition& transition : machine.transitions) std::erase_if(transition.from, goes);
  if (goes(machine.start)) machine.start = machine.states.empty() ? StateId::None : machine.states.front().id;
}

void renameStatesOf(Project& project, ClipId clip, std::string_view oldName) {
  if (!project.machineFrom.empty()) return;
  const auto& states = project.machine->states;
  const std::string name = listedName(*project.findClip(clip));
  const auto found =
      std::ranges::find_if(states, [&](const State& each) { return each.clip == clip && each.name == oldName; });
  if (found != states.end() && std::ranges::count(states, name, &State::name) == 0)
    editState(project, found->id)->name = name;
}

TransitionId addTransition(Project& project, Transition transition) {
  std::vector<Transition>& transitions = project.machine.edit().transitions;
  transition.id = newId(transitions);
  return transitions.emplace_back(std::move(transition)).id;
}

TransitionId connectStates(Project& project, StateId from, StateId to) {
  if (!project.machine->findState(to) || (from != StateId::None && !project.machine->findState(from)))
    return TransitionId::None;
  Transition transition{.to = to, .restart = from == to};
  if (from != StateId::None) transition.from = {from};
  if (playsOnce(project, to)) {
    transition.when = {{triggerFor(project, std::string(project.machine->findState(to)->name))}};
  } else if (from != StateId::None) {
    transition.atEnd = true;
  }
  const TransitionId id = insertTransition(project, transition);
  // Without a stay, a transition from any state would leave the state as soon as it is entered.
  const bool hasCatchAll = std::ranges::any_of(project.machine->transitions, [&](const Transition& each) {
    return each.from.empty() && !testsATrigger(*project.machine, each);
  });
  if (playsOnce(project, to) && hasCatchAll) setStay(project, to, true);
  return id;
}

void removeTransition(Project& project, TransitionId transition) {
  std::erase_if(project.machine.edit().transitions, [&](const Transition& each) { return each.id == transition; });
}

void moveTransition(Project& project, TransitionId transition, TransitionId before) {
  moveBefore(project.machine.edit().transitions, transition, before);
}

bool hasStay(const Machine& machine, StateId state) {
  return std::ranges::any_of(machine.transitions,
                             [&](const Transition& each) { return each.isStay() && each.to == state; });
}

void setStay(Project& project, StateId state, bool stays) {
  if (!project.machine->findState(state) || stays == hasStay(*project.machine, state)) return;
  std::vector<Transition>& transitions = project.machine.edit().transitions;
  if (!stays) {
    std::erase_if(transitions, [&](const Transition& each) { return each.isStay() && each.to == state; });
    return;
  }
  // Triggers that come before the transitions for ordinary movement can still interrupt the state.
  const TransitionId stay = insertTransition(project, {.from = {state}, .to = state});
  std::vector<TransitionId> exits;
  for (auto later = findById(transitions, stay) + 1; later != transitions.end(); ++later) {
    if (later->from == std::vector{state}) exits.push_back(later->id);
  }
  for (const TransitionId exitId : exits) moveTransition(project, exitId, stay);
}

}  // namespace fb
