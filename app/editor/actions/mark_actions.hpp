// Actions on the boxes, points and events of the selected clip, which must have frames.
#pragma once

#include "editor/editor.hpp"
#include "edits/marks.hpp"

namespace fb {

/// Returns the frame under the playhead.
const Frame& shownFrame(const Editor& editor);
/// Returns the frames that the preview edits: the selection if it includes the shown frame, or else the shown frame.
FrameIds activeFrames(const Editor& editor);
/// Pauses. If frames are selected and none of them shows, it goes to the first of them.
void pauseOnActiveFrame(Editor& editor);

/// Returns a name for an undo step, such as `Add box`.
std::string markEditName(std::string_view verb, MarkKind kind);

/// Also pauses on that frame. Several selected clips stay selected.
void selectMark(Editor& editor, const Mark& mark, int frame, bool inPreview = false);
/// Adds a mark to the active frames. If a box or point of that kind is selected and they lack it, they get that one.
/// With several clips selected, a box or point goes on all their frames.
void addMark(Editor& editor, MarkKind kind, RectF place = {});
/// Copies the mark to `frame` from the nearest frame that has it.
void extendMarkTo(Editor& editor, const Mark& mark, int frame);

/// Returns the selected mark's run under the playhead or, if there is none, the whole clip.
FrameRun selectedRun(const Editor& editor);
/// Deletes the selected mark from that run, or from all of several selected clips.
void deleteSelectedMark(Editor& editor);
void fitBoxToInk(Editor& editor);
void copyMarkToAllFrames(Editor& editor);
void copyMarkToDirections(Editor& editor);

/// Makes an edit of the mark's rectangle, on each active frame that has the mark. With several clips selected, it moves
/// and grows on all their frames as it does on the shown one.
Edit activeMarkEdit(const Editor& editor, Mark mark, std::function<RectF(RectF)> change);
/// Converts a vector on screen to the cell's coordinates, undoing the pose's mirroring.
PointF toCellSpace(const flipbook::Pose& pose, PointF direction);
/// Moves the selected box or point or, if there is none, the drawing of the active frames.
void nudge(Editor& editor, Point by);

}  // namespace fb
