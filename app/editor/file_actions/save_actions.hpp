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

}  // namespace fb
