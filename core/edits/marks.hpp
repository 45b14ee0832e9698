// What frames carry for the game (boxes, points and events), and the edits of it.
#pragma once

#include "edits/frame_edits.hpp"

namespace fb {

enum class MarkKind : std::uint8_t { Box, Point, Event };

/// One name, wherever a clip's frames have it. It is a lane of the timeline.
struct Mark {
  MarkKind kind = MarkKind::Box;
  std::string name;
  auto operator<=>(const Mark&) const = default;
};

bool hasMark(const Frame& frame, const Mark& mark);
/// Boxes, then points, then events, each by name.
std::vector<Mark> marksOf(const Motion& motion);
/// The stretches of frames that have it. An event without an end is a stretch of its own on each frame.
std::vector<FrameRun> runsOf(const Motion& motion, const Mark& mark);
/// The first of the usual names for its kind that none of `frames` has.
std::string usualMarkName(MarkKind kind, std::span<const Frame> frames);

/// In the cell. A point has no size; none for an event, or if the frame lacks it.
std::optional<RectF> markPlace(const Frame& frame, const Mark& mark);
/// Adds it if the frame lacks it.
void putMark(Frame& frame, const Mark& mark, RectF place = {});
void removeMark(Frame& frame, const Mark& mark);

/// Makes a stretch cover other frames. Those that it gains copy its nearest end; an event on several gets an end.
void resizeRun(Motion& motion, const Mark& mark, FrameRun was, FrameRun now);
/// Moves a stretch by whole frames, as far as the clip allows.
void shiftRun(Motion& motion, const Mark& mark, FrameRun run, int by);
/// Refuses an empty name, and one that a frame with this mark already has.
Result<> renameMark(Motion& motion, const Mark& mark, std::string_view name);
/// Gives the clip's other directions the same boxes or points, mirrored where a side faces the other way.
void copyMarkToSides(Project& project, ClipId clip, const Mark& mark);

}  // namespace fb
