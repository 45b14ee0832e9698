// Actions on the frames of the selected clip, of which there must be one.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// With none, the clip is selected.
void selectFrames(Editor& editor, FrameIds frames, bool inPreview = false);
/// Shift extends the selection to that frame, and Ctrl adds or removes it. A paused playhead goes there too.
void clickFrame(Editor& editor, int index, bool shift, bool ctrl);
/// Moves the playhead; a selection of frames goes with it.
void stepFrame(Editor& editor, int count);
/// What a change of time or mirroring applies to: the selected frames, or else all.
FrameIds targetFrames(const Editor& editor);

void insertCellsAt(Editor& editor, int index, const std::vector<CellRef>& cells);
void moveSelectedFrames(Editor& editor, int index);
/// By one place, earlier or later.
void shiftSelectedFrames(Editor& editor, int step);
void copySelectedFrames(Editor& editor);
/// After the selected frames, or else at the end.
void pasteFrames(Editor& editor);
void duplicateSelectedFrames(Editor& editor);
void reverseTargetFrames(Editor& editor);
void deleteSelectedFrames(Editor& editor);
/// Mirrors the selected frames, or else the clip.
void toggleMirror(Editor& editor, bool vertically);
bool isMirrored(const Editor& editor, bool vertically);

Edit framesEdit(ClipId clip, FrameIds frames, std::function<void(Frame&)> change);
/// The time that those frames share; none if they differ.
std::optional<Flicks> commonTime(const Motion& motion, const FrameIds& frames);

}  // namespace fb
