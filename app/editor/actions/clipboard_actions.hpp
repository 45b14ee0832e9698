// Cut, copy and paste. Marks go through the system's clipboard, and so reach other projects; frames stay in their own.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// These act on the selected box, point or event if there is one, and else on the frames.
void copySelection(Editor& editor);
void cutSelection(Editor& editor);
/// Copies every box, point and event of the selected frames, or else of the clip.
void copyAllMarks(Editor& editor);
/// Pastes what was copied last. Marks go on the selected frames, or else on the selected clips.
void paste(Editor& editor);

}  // namespace fb
