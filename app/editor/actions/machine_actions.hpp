#pragma once

#include "editor/editor.hpp"

namespace fb {

void showWorkspace(Editor& editor, WorkspaceId workspace);
/// Also brings its clip to the timeline. `None` selects nothing.
void selectState(Editor& editor, StateId state);
/// Also plays it over and over in the playground.
void selectTransition(Editor& editor, TransitionId transition);

/// With the first state, "any state" is put at `anyStateAt`, or else to its left.
void makeState(Editor& editor, ClipId clip, Point at, std::optional<Point> anyStateAt = {});
/// From `None` is from any state.
void makeTransition(Editor& editor, StateId from, StateId to);
void deleteSelectedInGraph(Editor& editor);
void applyTemplate(Editor& editor, std::string name, void (*wire)(Project&));
void tidyGraph(Editor& editor);

Edit stateEdit(StateId state, const std::function<void(State&)>& change);
Edit transitionEdit(TransitionId transition, const std::function<void(Transition&)>& change);
Edit parameterEdit(ParameterId parameter, const std::function<void(Parameter&)>& change);

}  // namespace fb
