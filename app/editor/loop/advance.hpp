// What the editor does by itself as time passes.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Call it every frame. It plays on, takes the outcomes of jobs, and follows files that have changed on disk.
void advanceEditor(Editor& editor, Flicks elapsed);
/// A watched file has changed, so an editor at rest must be advanced.
bool hasChangedFiles(const Editor& editor);

}  // namespace fb
