// Actions on the root motion of the selected clip, which must have frames.
#pragma once

#include "editor/editor.hpp"

namespace fb {

bool clipHasRootMotion(const Editor& editor);

/// Gives the whole clip the root motion that keeps its planted foot still, or says why there is none.
void proposeRootMotion(Editor& editor);
/// Evens out the root motion of the selected frames, or else of the clip, keeping its total.
void spreadRootMotion(Editor& editor);
/// Clears that of the selected frames, or else of the clip.
void clearRootMotion(Editor& editor);
void copyRootMotionToDirections(Editor& editor);

/// Makes an edit of each frame's move, as it is seen.
Edit movesEdit(ClipId clip, FrameIds frames, std::function<PointF(PointF)> change);

}  // namespace fb
