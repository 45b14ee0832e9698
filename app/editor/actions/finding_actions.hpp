#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Selects and shows what the finding is about.
void goToFinding(Editor& editor, const Finding& finding);
void fixFinding(Editor& editor, const Finding& finding);
void dismissFinding(Editor& editor, const Finding& finding);
/// Goes to each in turn, for those who have no mouse in hand.
void goToNextFinding(Editor& editor);
/// The one that was gone to last, if it is still there.
const Finding* visitedFinding(const Editor& editor);

}  // namespace fb
