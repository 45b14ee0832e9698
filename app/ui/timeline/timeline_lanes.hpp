#pragma once

#include "edits/marks.hpp"
#include "ui/timeline/timeline_view.hpp"

namespace fb {

/// Shows a lane for each mark under the frames. The ends and the middle of a bar can be dragged.
class TimelineLanes {
 public:
  /// Returns how much of `room` that many lanes take. They get thinner if it is short, and then scroll.
  static float heightFor(std::size_t count, float room);
  void update(const TimelineView& view, const std::vector<Mark>& marks, RectF area);

 private:
  struct Grip {
    Mark mark;
    FrameRun run;
    int edge = 0;  ///< -1 is the run's first frame, 1 its last, and 0 the whole run.
    int frame = 0;
  };
  void useLane(const TimelineView& view, const Mark& lane, RectF area);
  void drag(const TimelineView& view) const;

  std::optional<Grip> grip_;
};

/// Draws the bracket over the frames that repeat, and lets its ends be dragged.
void useLoopBracket(const TimelineView& view, RectF area);

}  // namespace fb
