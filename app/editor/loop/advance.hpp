// What the editor does by itself as time passes.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Call it every frame. It advances playback, finishes jobs, and follows files that have changed on disk.
void advanceEditor(Editor& editor, Flicks elapsed);
/// True if a watched file has changed, so that an idle editor must be advanced.
bool hasChangedFiles(const Editor& editor);

}  // namespace fb
