// Offers the drawings and files that have been added to a project's art.
#pragma once

#include "editor/editor.hpp"

namespace fb {

bool hasNewArt(const Editor& editor);

/// Looks for new files if a folder of frames or strips has changed.
void noticeNewFiles(Editor& editor);
/// Each is one undo step, for all that is on offer.
void takeNewArt(Editor& editor);
void declineNewArt(Editor& editor);

}  // namespace fb
