// Actions that save. None of them discards or overwrites changes without asking.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// `then` runs only once the project is on disk.
void save(Editor& editor, const Action& then = {});
void askToSaveAs(Editor& editor, const Action& then = {});
/// Runs `then`, after offering to save any unsaved changes.
void confirmUnsavedChanges(Editor& editor, const Action& then);

void closeProject(Editor& editor);
void askToQuit(Editor& editor);
/// For when the system is about to end the program. Copies unsaved work for recovery, and returns true if nothing can
/// then be lost. If something can, it goes on as if the user had closed the window.
bool prepareForLogOff(Editor& editor);

}  // namespace fb
