// Edits of the machine. None leaves anything dangling, and one that names something unknown changes nothing.
#pragma once

#include "model/project.hpp"

namespace fb {

/// How long a trigger with a key stays set after a press, so that a press just too early still counts.
constexpr Flicks keyedTriggerKeep = std::chrono::milliseconds(150);

/// Null for an unknown id.
Parameter* editParameter(Project& project, ParameterId id);
State* editState(Project& project, StateId id);
Transition* editTransition(Project& project, TransitionId id);

/// Adds it as `name`, or as `name_2` and so on if that is taken.
ParameterId addParameter(Project& project, std::string_view name, ParameterType type);
/// Takes the key from any other parameter that has it. An empty `key` unbinds.
void bindKey(Project& project, ParameterId parameter, const std::string& key);
/// Binds the first of the usual action keys that is free.
void bindFreeKey(Project& project, ParameterId parameter);
/// Conditions on it are changed to suit.
void setParameterType(Project& project, ParameterId parameter, ParameterType type);
/// A transition that tested nothing else goes too, as it would otherwise always hold.
void removeParameter(Project& project, ParameterId parameter);
Condition defaultCondition(const Parameter& parameter);

/// Named after its clip. The first state is the start.
StateId addState(Project& project, ClipId clip, Point at);
void removeState(Project& project, StateId state);
/// The states that are named after a clip take its new name, where that is free.
void renameStatesOf(Project& project, ClipId clip, std::string_view oldName);

/// Appends it as it is, under a new id.
TransitionId addTransition(Project& project, Transition transition);
/// Adds the transition that a drag from one state (`None` for any) to another most likely means, early enough in the
/// list to win. Into a clip that ends, it tests a trigger with a key. Otherwise it waits for the source clip's end.
TransitionId connectStates(Project& project, StateId from, StateId to);
void removeTransition(Project& project, TransitionId transition);
/// Puts it before `before`, or last for `None`.
void moveTransition(Project& project, TransitionId transition, TransitionId before);

/// Whether the state has a transition to itself that keeps the later ones from leaving it.
bool isHeld(const Machine& machine, StateId state);
/// Adds or removes that transition. It goes after the others that leave only this state.
void setHeld(Project& project, StateId state, bool held);

}  // namespace fb
