#pragma once

#include "editor/editor.hpp"

namespace fb {

void showWorkspace(Editor& editor, WorkspaceId workspace);
/// Also shows the state's clip in the timeline. `None` clears the selection.
void selectState(Editor& editor, StateId state);
/// Also starts a rehearsal of the transition in the playground.
void selectTransition(Editor& editor, TransitionId transition);

/// If this is the first state, the "any state" box goes to `anyStateAt`, or else to the state's left.
void makeState(Editor& editor, ClipId clip, Point at, std::optional<Point> anyStateAt = {});
/// A `from` of `None` means any state.
void makeTransition(Editor& editor, StateId from, StateId to);
void deleteSelectedInGraph(Editor& editor);
void applyTemplate(Editor& editor, std::string name, void (*wire)(Project&));
void tidyGraph(Editor& editor);

Edit stateEdit(StateId state, const std::function<void(State&)>& change);
Edit transitionEdit(TransitionId transition, const std::function<void(Transition&)>& change);
Edit parameterEdit(ParameterId parameter, const std::function<void(Parameter&)>& change);

}  // namespace fb
