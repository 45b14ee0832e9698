#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Selects and shows what the finding is about.
void goToWarning(Editor& editor, const Finding& warning);
void fixWarning(Editor& editor, const Finding& warning);
void dismissWarning(Editor& editor, const Finding& warning);
/// Goes to each in turn, for those who have no mouse in hand.
void goToNextWarning(Editor& editor);
/// The one that was gone to last, if it is still there.
const Finding* visitedWarning(const Editor& editor);

}  // namespace fb
