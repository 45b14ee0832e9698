// Actions on the frames of the selected clip. A clip must be selected.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// If `frames` is empty, the clip is selected instead.
void selectFrames(Editor& editor, FrameIds frames, bool inPreview = false);
/// Shift extends the selection to that frame, and Ctrl adds or removes it. A paused playhead goes there too.
void clickFrame(Editor& editor, int index, bool shift, bool ctrl);
/// Moves the playhead. If frames are selected, the selection moves with it.
void stepFrame(Editor& editor, int count);
/// Returns the frames that a change of time or mirroring applies to: the selected ones, or else all.
FrameIds targetFrames(const Editor& editor);

void insertCellsAt(Editor& editor, int index, const std::vector<CellRef>& cells);
void moveSelectedFrames(Editor& editor, int index);
/// Moves the selected frames one place earlier or later.
void shiftSelectedFrames(Editor& editor, int step);
void copySelectedFrames(Editor& editor);
/// Pastes after the selected frames, or else at the end.
void pasteFrames(Editor& editor);
void duplicateSelectedFrames(Editor& editor);
void reverseTargetFrames(Editor& editor);
/// With `keepsTravel`, the next frame takes over their root motion. Frames that are cut take theirs along instead.
void removeSelectedFrames(Editor& editor, bool keepsTravel);
void deleteSelectedFrames(Editor& editor);
/// Mirrors the selected frames, or else the selected clips.
void toggleMirror(Editor& editor, bool vertically);
bool isMirrored(const Editor& editor, bool vertically);

Edit framesEdit(ClipId clip, FrameIds frames, std::function<void(Frame&)> change);
/// Makes an edit of the selected frames, or else of all frames of each selected clip.
Edit targetFramesEdit(const Editor& editor, std::function<void(Motion&, const FrameIds&)> change);
/// Stretches those frames. Every direction of a whole set gets that total, however many frames it has.
Edit stretchEdit(const Editor& editor, Flicks total);
/// Returns the duration that those frames share, or none if they differ.
std::optional<Flicks> commonFrameTime(const Editor& editor);
/// Returns the time that they take together, or none if that differs between the clips.
std::optional<Flicks> commonTotalTime(const Editor& editor);

}  // namespace fb
