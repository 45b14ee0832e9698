#pragma once

#include "editor/geometry/graph_geometry.hpp"
#include "ui/panel/canvas.hpp"

namespace fb {

/// What the graph's drawing and gestures share during one frame.
struct GraphView {
  Ui& ui;
  const Machine& machine;
  const Canvas& canvas;
  RectF area;
  std::span<const Arrow> arrows;

  const Camera& camera() const { return canvas.camera(); }
  RectF boxOf(StateId state) const { return camera().toView(stateBox(machine, state)); }
  /// Returns the area of the dot from which a transition is dragged.
  RectF portOf(StateId state) const;
  /// Returns the area of the arrow's number and text.
  RectF labelOf(const Arrow& arrow) const;
  /// Returns the area of a state's "stays" label.
  RectF stayLabelOf(StateId state) const;
};

void drawGraph(const GraphView& view, std::optional<StateId> hoveredState, TransitionId hoveredTransition);
void drawArrowHead(PointF tip, PointF from, float size, ImU32 ink);

}  // namespace fb
