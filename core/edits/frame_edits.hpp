// Edits of one clip's frames. Unknown ids are passed over, and positions are clamped.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// Returns the indices of the frames in `ids`, ascending.
std::vector<int> placesOf(const Motion& motion, const FrameIds& ids);

void setLoop(Motion& motion, FrameRun loop);

/// These insert before the frame at `index`, and return the new frames' ids.
FrameIds insertFrames(Motion& motion, int index, std::vector<Frame> frames);
/// The new frames take the time of their neighbour.
FrameIds insertCells(Motion& motion, int index, std::span<const CellRef> cells);
/// The copies go after the last of the originals.
FrameIds duplicateFrames(Motion& motion, const FrameIds& ids);

void removeFrames(Motion& motion, const FrameIds& ids);
/// Gathers the frames, in their order, in the gap that is now before `index`.
void moveFrames(Motion& motion, const FrameIds& ids, int index);
/// Reverses the order of the frames in `ids`. The other frames stay where they are.
void reverseFrames(Motion& motion, const FrameIds& ids);
/// `time` is clamped to the shortest and longest frame time.
void setFrameTime(Motion& motion, const FrameIds& ids, Flicks time);

}  // namespace fb
