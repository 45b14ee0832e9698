#pragma once

#include "edits/marks.hpp"
#include "ui/timeline/timeline_view.hpp"

namespace fb {

/// Under the frames, a lane for each box, point and event. A bar's ends and its middle can be dragged.
class TimelineLanes {
 public:
  static float laneHeight() { return px(20); }
  /// Scrolls if `area` is too low for them all.
  void update(const TimelineView& view, const std::vector<Mark>& marks, RectF area);

 private:
  struct Grip {
    Mark mark;
    FrameRun run;
    int edge = 0;  ///< -1 its first frame, 1 its last, 0 all of it.
    int frame = 0;
  };
  void useLane(const TimelineView& view, const Mark& lane, RectF area);
  void drag(const TimelineView& view) const;

  std::optional<Grip> grip_;
};

/// Above the frames, the bracket round the part that repeats.
void useLoopBracket(const TimelineView& view, RectF area);

}  // namespace fb
