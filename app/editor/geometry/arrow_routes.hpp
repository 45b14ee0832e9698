// The ways that the graph's arrows take from box to box.
#pragma once

#include "editor/geometry/graph_geometry.hpp"

namespace fb {

/// The rectangles that are in use. Unlike a `BoxIndex`, it can grow.
class TakenRoom {
 public:
  void take(RectF rect);
  bool isFree(RectF rect) const;

 private:
  std::multimap<float, RectF> byTop_;
  float tallest_ = 0;
};

/// Each label is where it would best be, which may not be free. `taken` has the boxes.
std::vector<Arrow> routeArrows(const Machine& machine, const std::map<StateId, RectF>& boxes, const TakenRoom& taken,
                               const GraphMeasures& measures);

}  // namespace fb
