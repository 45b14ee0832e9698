// Marks apart from their frames, in a form that fits any clip of any project.
#pragma once

#include "edits/marks.hpp"

namespace fb {

struct CopiedMarks {
  /// These hold only marks, and the values named after them. Places are measured from the pivot, as seen on a
  /// character that looks right. So a box in front of one character lands in front of another, whatever its cell.
  std::vector<Frame> frames;
  int first = 0;       ///< The index of the first of them in its clip.
  int clipFrames = 1;  ///< The number of frames in that clip.
  /// The index in `frames` of the one that was clicked in the preview. A paste on a single frame takes only that one.
  std::optional<int> grabbed;
  bool operator==(const CopiedMarks&) const = default;
};

/// Copies `marks` from the clip's frames in `ids`.
CopiedMarks copyMarks(const Project& project, const Clip& clip, const FrameIds& ids, std::span<const Mark> marks);

/// Spreads the copied frames over those in `ids`, replacing marks of the same names. If that is one frame, marks that
/// last or change go on over the frames after it.
void pasteMarks(Project& project, ClipId clip, const FrameIds& ids, const CopiedMarks& copied);
/// Spreads boxes and points over every frame. Events keep their place in the clip, or each would fire on every frame.
void pasteMarksOnClip(Project& project, ClipId clip, const CopiedMarks& copied);

/// These convert a box or point of a frame of `original` between its cell and the form of `CopiedMarks`.
RectF placeFromPivot(const Project& project, const Clip& original, const Frame& frame, RectF inCell);
RectF placeInCell(const Project& project, const Clip& original, const Frame& frame, RectF fromPivot);

}  // namespace fb
