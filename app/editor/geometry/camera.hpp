#pragma once

#include "base/geometry.hpp"

namespace fb {

/// Places a picture in a view. Nothing is rounded, so what is hit is what is drawn.
struct Camera {
  float zoom = 1;
  PointF origin;  ///< Where the picture's (0, 0) is in the view.

  /// These centre the picture, with its origin on a whole pixel.
  static Camera centring(RectF picture, RectF view, float zoom);
  /// For art: the largest zoom that fits among 1, 2, 3... and 1/2, 1/3..., at which all pixels have one size.
  static Camera fitting(RectF picture, RectF view, float largestZoom = 32);
  /// For diagrams: the largest zoom that fits, whatever it is.
  static Camera filling(RectF picture, RectF view, float largestZoom = 32);

  PointF toView(PointF point) const { return origin + point * zoom; }
  RectF toView(RectF rect) const;
  PointF toPicture(PointF point) const { return (point - origin) * (1 / zoom); }
  /// Zooms in by `steps`, or out if that is negative. The point under `pointer` stays in place.
  void zoomAt(PointF pointer, int steps);
  /// Pans as little as it takes to keep some of the picture in the view.
  void keepInSight(RectF picture, RectF view);
};

}  // namespace fb
