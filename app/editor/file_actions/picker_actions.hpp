// Answering a `FileRequest` with the system's dialog.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// True if the open dialog is a request for files that goes to `Editor::filePicker`, not to the editor's own browser.
bool waitsForFilePicker(const Editor& editor);
/// Shows the system's dialog for that request, and acts on the answer. Call it between frames, as frames may go on
/// while it waits.
void runFilePicker(Editor& editor);

}  // namespace fb
