// Edits of one clip's frames. Unknown ids are passed over, and positions are clamped.
#pragma once

#include <span>

#include "project.hpp"

namespace fb {

using FrameIds = std::vector<FrameId>;

/// Consecutive frames, by index, both ends included.
struct FrameRun {
  int first = 0, last = 0;
  bool operator==(const FrameRun&) const = default;
  int count() const { return last - first + 1; }
  bool holds(int index) const { return index >= first && index <= last; }
};

/// The frames that repeat; the intro comes before them, and the outro after.
FrameRun loopOf(const Motion& motion);
void setLoop(Motion& motion, FrameRun loop);
bool goesBothWays(const Motion& motion);

std::optional<int> frameIndex(const Motion& motion, FrameId id);
FrameIds allFrameIds(const Motion& motion);
/// Copies of those frames, in the clip's order.
std::vector<Frame> copyFrames(const Motion& motion, const FrameIds& ids);
Flicks totalTime(const Motion& motion);  ///< Each frame once.

/// These insert before the frame at `index`, and return the new frames' ids.
FrameIds insertFrames(Motion& motion, int index, std::vector<Frame> frames);
/// The new frames take the time of their neighbour.
FrameIds insertCells(Motion& motion, int index, std::span<const CellRef> cells);
/// The copies go after the last of the originals.
FrameIds duplicateFrames(Motion& motion, const FrameIds& ids);

void removeFrames(Motion& motion, const FrameIds& ids);
/// Gathers the frames, in their order, in the gap that is now before `index`.
void moveFrames(Motion& motion, const FrameIds& ids, int index);
/// Reverses those frames among the places that they hold.
void reverseFrames(Motion& motion, const FrameIds& ids);
/// Clamped to the shortest and longest frame time.
void setFrameTime(Motion& motion, const FrameIds& ids, Flicks time);

}  // namespace fb
