#pragma once

#include "editor/geometry/graph_geometry.hpp"
#include "ui/panel/canvas.hpp"

namespace fb {

/// The graph as one frame shows it; what its drawing and its gestures share.
struct GraphView {
  Ui& ui;
  const Machine& machine;
  const Canvas& canvas;
  RectF area;
  std::span<const Arrow> arrows;

  const Camera& camera() const { return canvas.camera(); }
  RectF boxOf(StateId state) const { return camera().toView(stateBox(machine, state)); }
  /// The dot on a state from which a transition is dragged.
  RectF portOf(StateId state) const;
  /// Where the arrow's number and words are.
  RectF labelOf(const Arrow& arrow) const;
  /// Where a state shows that it is held.
  RectF stayLabelOf(StateId state) const;
};

void drawGraph(const GraphView& view, std::optional<StateId> hoveredState, TransitionId hoveredTransition);
void drawArrowHead(PointF tip, PointF from, float size, ImU32 ink);

}  // namespace fb
