#pragma once

#include "base/geometry.hpp"

namespace fb {

/// Places a picture in a view. Nothing is rounded, so what is hit is what is drawn.
struct Camera {
  float zoom = 1;
  PointF origin;  ///< Where the picture's (0, 0) is in the view.

  /// Centres the picture as large as fits. It prefers a whole zoom, at which all pixels have one size.
  static Camera fitting(RectF picture, RectF view, float largestZoom = 32);

  PointF toView(PointF point) const { return origin + point * zoom; }
  RectF toView(RectF rect) const;
  PointF toPicture(PointF point) const { return (point - origin) * (1 / zoom); }
  /// Zooms in by `steps`, or out if that is negative. The point under `pointer` stays in place.
  void zoomAt(PointF pointer, int steps);
  /// Pans as little as it takes to keep some of the picture in the view.
  void keepInSight(RectF picture, RectF view);
};

}  // namespace fb
