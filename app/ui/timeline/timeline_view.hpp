#pragma once

#include "editor/geometry/timeline_layout.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// The timeline as one frame shows it; what its drawing and its gestures share.
struct TimelineView {
  Ui& ui;
  const Motion& motion;
  TimelineLayout layout;
  RectF ruler;
  RectF strip;  ///< Where the frames are.

  RectF frameBox(int frame) const {
    return {layout.edge(frame), strip.y, layout.edge(frame + 1) - layout.edge(frame), strip.h};
  }
  /// The first frame in view, and the one after the last.
  std::pair<int, int> visibleFrames() const;
};

void drawRuler(const TimelineView& view);
void drawFrames(const TimelineView& view);
void drawPlayhead(const TimelineView& view, float bottom);
/// Where frames that are being dragged would land.
void drawGap(const TimelineView& view, int gap);

}  // namespace fb
