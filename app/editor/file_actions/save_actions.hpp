// Saving. Nothing here loses work, the user's or another's, without asking.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// `then` runs only once the project is on disk.
void save(Editor& editor, const Action& then = {});
void askToSaveAs(Editor& editor, const Action& then = {});
/// Asks first if there are unsaved changes.
void confirmUnsavedChanges(Editor& editor, const Action& then);

void closeProject(Editor& editor);
void askToQuit(Editor& editor);

}  // namespace fb
