#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Selects and shows what the warning is about.
void goToWarning(Editor& editor, const Warning& warning);
void fixWarning(Editor& editor, const Warning& warning);
void dismissWarning(Editor& editor, const Warning& warning);
/// Goes to the next warning, and from the last to the first.
void goToNextWarning(Editor& editor);
/// Returns the warning that the user went to last, or null if it is gone.
const Warning* visitedWarning(const Editor& editor);

}  // namespace fb
