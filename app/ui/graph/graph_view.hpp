#pragma once

#include "ui/graph/fitted_graph.hpp"

namespace fb {

/// What the graph's drawing and gestures share during one frame. Its rectangles are in the window's pixels.
struct GraphView {
  Ui& ui;
  const Machine& machine;
  const FittedGraph& graph;
  Camera camera;  ///< Only moves the graph's shapes, which have their size already.
  RectF area;

  RectF boxOf(StateId state) const { return camera.toView(graph.shapes().boxes.at(state)); }
  /// Returns the area of the dot from which a transition is dragged.
  RectF portOf(StateId state) const;
  /// Returns the area of the lock on a state that has a stay.
  RectF lockOf(StateId state) const;
};

/// What the pointer is on. A stay's lock counts as both.
struct GraphHover {
  std::optional<StateId> state;
  TransitionId transition = TransitionId::None;
};

void drawGraph(const GraphView& view, GraphHover hover);
void drawArrowHead(PointF tip, PointF from, float size, ImU32 ink);

}  // namespace fb
