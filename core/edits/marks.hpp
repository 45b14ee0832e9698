// Edits of marks, which are the boxes, points and events on frames.
#pragma once

#include "edits/frame_edits.hpp"

namespace fb {

enum class MarkKind : std::uint8_t { Box, Point, Event };

/// A box, point or event of one name, across all frames of a clip. It is a lane of the timeline.
struct Mark {
  MarkKind kind = MarkKind::Box;
  std::string name;
  auto operator<=>(const Mark&) const = default;
};

bool hasMark(const Frame& frame, const Mark& mark);
bool hasMark(const Motion& motion, const Mark& mark);
/// Lists the boxes, then the points, then the events, each sorted by name.
std::vector<Mark> marksOf(std::span<const Frame> frames);
inline std::vector<Mark> marksOf(const Motion& motion) { return marksOf(motion.frames); }
/// Returns the runs of frames that have the mark. An event that is not a span is a run of one frame.
std::vector<FrameRun> runsOf(const Motion& motion, const Mark& mark);
/// Returns the first common name for that kind, such as `hit`, that none of `frames` has.
std::string defaultMarkName(MarkKind kind, std::span<const Frame> frames);

/// Returns the mark's rectangle in the cell, with no size for a point. None for an event, or if the frame lacks it.
std::optional<RectF> markPlace(const Frame& frame, const Mark& mark);
/// Sets the mark's rectangle, adding the mark if the frame lacks it.
void putMark(Frame& frame, const Mark& mark, RectF place = {});
/// An event takes the value that it carries with it.
void removeMark(Frame& frame, const Mark& mark);
/// Makes the mark of one frame what it is on another, with a point's angle and an event's value.
void copyMark(const Frame& from, const Mark& mark, Frame& to);

/// Makes a run cover other frames. New frames copy the run's nearest end. An event on several frames becomes a span.
void resizeRun(Motion& motion, const Mark& mark, FrameRun was, FrameRun now);
/// Moves a run by whole frames, as far as the clip allows.
void shiftRun(Motion& motion, const Mark& mark, FrameRun run, int by);
/// Copies a box or point to the clip's other directions, mirrored for those that face the other way.
void copyMarkToOtherDirections(Project& project, ClipId clip, const Mark& mark);

}  // namespace fb
