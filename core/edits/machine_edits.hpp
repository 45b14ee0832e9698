// Edits of the machine. They leave no dangling ids, and an unknown id changes nothing.
#pragma once

#include <set>

#include "model/project.hpp"

namespace fb {

/// How long a trigger with a key stays set after a press, so that a press just too early still counts.
constexpr Flicks boundTriggerKeep = std::chrono::milliseconds(150);

/// These return null for an unknown id.
Parameter* editParameter(Project& project, ParameterId id);
State* editState(Project& project, StateId id);
Transition* editTransition(Project& project, TransitionId id);

/// Adds it as `name`, or as `name_2` and so on if that is taken.
ParameterId addParameter(Project& project, std::string_view name, ParameterType type);
/// Takes the key from any other parameter that has it. An empty `key` unbinds.
void bindKey(Project& project, ParameterId parameter, const std::string& key);
/// Binds the first of the usual action keys that is free.
void bindFreeKey(Project& project, ParameterId parameter);
/// Conditions on the parameter are reset to suit the new type.
void setParameterType(Project& project, ParameterId parameter, ParameterType type);
/// Also removes a transition that is left unconditional, as it would always hold.
void removeParameter(Project& project, ParameterId parameter);
Condition defaultCondition(const Parameter& parameter);

/// Adds a state named after its clip. The first state becomes the start.
StateId addState(Project& project, ClipId clip, Point at);
void removeState(Project& project, StateId state);
void removeStates(Machine& machine, const std::set<StateId>& states);
/// The states that are named after a clip take its new name, where that is free and the machine is the project's own.
void renameStatesOf(Project& project, ClipId clip, std::string_view oldName);

/// Appends the transition under a new id.
TransitionId addTransition(Project& project, Transition transition);
/// Adds the transition that a drag from one state (`None` for any) to another most likely means, early enough in the
/// list to win. Into a clip that ends, it tests a trigger with a key. Otherwise it waits for the source clip's end.
TransitionId connectStates(Project& project, StateId from, StateId to);
void removeTransition(Project& project, TransitionId transition);
/// Moves the transition before `before`, or to the end for `None`.
void moveTransition(Project& project, TransitionId transition, TransitionId before);

/// True if the state has a stay: a transition to itself that keeps the later transitions from leaving it.
bool hasStay(const Machine& machine, StateId state);
/// Adds or removes that transition. It goes after the others that leave only this state.
void setStay(Project& project, StateId state, bool stays);

}  // namespace fb
