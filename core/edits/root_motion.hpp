// Edits of root motion. Distances here are as they are seen when the clip plays, unlike `Frame::move`, which is in the
// unmirrored cell.
#pragma once

#include <functional>
#include <span>

#include "model/project.hpp"

namespace fb {

/// Mirrors a vector as the frame is shown in that clip. That turns `Frame::move` into what is seen, and back.
PointF asShown(const Project& project, const Clip& clip, const Frame& frame, PointF vector);
/// Returns the sum of the frames' moves.
PointF travelOf(const Project& project, const Clip& clip, std::span<const Frame> frames);
bool hasRootMotion(const Motion& motion);

/// Replaces the move of each frame in `ids` by what `change` makes of it.
void changeMoves(Project& project, ClipId clip, const FrameIds& ids, const std::function<PointF(PointF)>& change);
/// Gives the frames equal shares of `total`, to a hundredth of a pixel.
void spreadTravel(Project& project, ClipId clip, const FrameIds& ids, PointF total);
/// Copies the clip's moves to its other directions, turned the way each of them faces.
void copyMovesToOtherDirections(Project& project, ClipId clip);

/// A frame being entered.
struct TravelStep {
  int frame = 0;
  int from = -1;         ///< The frame that shows before it, or -1 at the clip's start.
  bool isAgain = false;  ///< This is the step from the loop's end back to its start.
  bool operator==(const TravelStep&) const = default;
};
/// Lists each frame in the order of first showing, and after the loop the step that closes it. A ping-pong has no such
/// step, and nor has a clip that plays once.
std::vector<TravelStep> travelSteps(const Motion& motion);

/// Call it before removing the frames at `places`, which ascend. The frame that follows takes over their moves, so that
/// it stands where it stood. Several frames off an end of the clip take their moves with them, as it is cut short.
void handOverMoves(Motion& motion, std::span<const int> places);
/// Call it before reversing the frames at `places`, which ascend. They then retrace their steps, and no foot slides.
void retraceMoves(Motion& motion, std::span<const int> places);
/// Call it on another direction before its frames are rearranged as those of `was` have been in `now`. It hands over or
/// retraces its own moves if that edit did.
void followRearrangedMoves(Motion& direction, const Motion& was, const Motion& now);

}  // namespace fb
