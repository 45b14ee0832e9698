// Actions on the boxes, points and events of the selected clip, which must have frames.
#pragma once

#include "editor/editor.hpp"
#include "edits/marks.hpp"

namespace fb {

/// The frame under the playhead.
const Frame& shownFrame(const Editor& editor);
/// What a change in the preview applies to: the selected frames if the one that shows is among them, or else that one.
FrameIds activeFrames(const Editor& editor);
/// Pauses, on one of the selected frames if there are any.
void pauseOnActiveFrame(Editor& editor);

/// Also pauses on that frame.
void selectMark(Editor& editor, const Mark& mark, int frame, bool inPreview = false);
/// Puts a new one on the frames in hand. It continues the selected lane if those frames lack that.
void addMark(Editor& editor, MarkKind kind, RectF place = {});
/// Puts it on one more frame, as it is on the nearest that has it.
void extendMarkTo(Editor& editor, const Mark& mark, int frame);

void setMarkName(Editor& editor, const Mark& mark, const std::string& name);

/// These act on the selected mark.
/// The stretch under the playhead or, if there is none, all of the lane.
void deleteSelectedMark(Editor& editor);
void fitBoxToInk(Editor& editor);
void copyMarkToAllFrames(Editor& editor);
void copyMarkToDirections(Editor& editor);

/// Changes its place on those of `frames` that have it.
Edit markEdit(ClipId clip, FrameIds frames, Mark mark, std::function<RectF(RectF)> change);
/// A direction on screen, as it is in the cell of the frame that shows.
PointF toCellSpace(const flipbook::Pose& pose, PointF direction);
/// Moves the selected box or point by a pixel or, without one, the frames in hand.
void nudge(Editor& editor, Point by);

}  // namespace fb
