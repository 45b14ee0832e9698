#pragma once

#include "editor/geometry/timeline_layout.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// What the timeline's drawing and gestures share during one frame.
struct TimelineView {
  Ui& ui;
  const Motion& motion;
  TimelineLayout layout;
  RectF ruler;
  RectF strip;  ///< Where the frames are.

  RectF frameBox(int frame) const {
    return {layout.edge(frame), strip.y, layout.edge(frame + 1) - layout.edge(frame), strip.h};
  }
  /// Returns the first frame in view, and one past the last.
  std::pair<int, int> visibleFrames() const;
};

void drawRuler(const TimelineView& view);
void drawFrames(const TimelineView& view);
void drawPlayhead(const TimelineView& view, float bottom);
/// Marks the gap where dragged frames would land.
void drawGap(const TimelineView& view, int gap);

}  // namespace fb
