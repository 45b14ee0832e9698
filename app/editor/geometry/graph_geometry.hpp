// Where the graph's boxes, arrows and labels are, in pixels. `StateId::None` stands for "any state".
#pragma once

#include <map>
#include <optional>

#include "model/machine.hpp"

namespace fb {

/// Boxes and the room between them are scaled, each axis by itself. Labels keep their size, so they can always be read.
struct GraphMeasures {
  PointF scale{1, 1};  ///< Pixels for each of the graph's units.
  float unit = 1;      ///< Pixels for each unit of the window's layout.
  float labelHeight = 18;
  std::vector<float> labelWidths;  ///< One for each transition.
};

struct Arrow {
  std::size_t transition = 0;  ///< Its index in the machine.
  StateId from = StateId::None;
  std::vector<PointF> path;  ///< The head is at the last point.
  PointF anchor;             ///< The point of the path that the label belongs to.
  RectF label;               ///< Empty if there is no room for it.

  bool passesNear(PointF point, float reach) const;
};

struct GraphShapes {
  std::map<StateId, RectF> boxes;
  /// One for each from-state of each transition. A stay has none, as it is shown on its state.
  std::vector<Arrow> arrows;
  RectF bounds;

  /// `reach` widens each box on its right.
  std::optional<StateId> stateAt(const Machine& machine, PointF point, float reach = 0) const;
  std::size_t hiddenLabels() const;
};

/// No label covers a box or another label.
GraphShapes shapeGraph(const Machine& machine, const GraphMeasures& measures);

/// Returns a position below the lowest state, in the graph's units.
Point freePlace(const Machine& machine);

}  // namespace fb
