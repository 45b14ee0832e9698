// Actions on what the preview shows, and on the clips that points hold.
#pragma once

#include "editor/editor.hpp"

namespace fb {

void setPreviewMode(Editor& editor, PreviewMode mode);
/// Turns the mode on or, if it is on, goes back to showing the clip in place.
void togglePreviewMode(Editor& editor, PreviewMode mode);
/// Opens a list of the clips that can be the ghost.
void askForGhost(Editor& editor);

/// With `None`, the point holds nothing.
void setHeldClip(Editor& editor, const std::string& point, ClipId clip);
/// Makes an edit of the point, on each of `frames` that has it.
/// These read and change the point on the active frames, or on all frames of several selected clips. Angles are as in
/// the shown frame's cell.
std::vector<FramePoint> activePoints(const Editor& editor, const std::string& name);
Edit activePointEdit(const Editor& editor, std::string name, std::function<void(FramePoint&)> change);

}  // namespace fb
