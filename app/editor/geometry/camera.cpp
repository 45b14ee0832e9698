#include "editor/geometry/camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace fb {

Camera Camera::centring(RectF picture, RectF view, float zoom) {
  const PointF centre{view.x + (view.w / 2), view.y + (view.h / 2)};
  const PointF middle{picture.x + (picture.w / 2), picture.y + (picture.h / 2)};
  return {zoom, toFloat(rounded(centre - middle * zoom))};
}

Camera Camera::filling(RectF picture, RectF view, float largestZoom) {
  const float zoom = std::min({view.w / std::max(picture.w, 1.0F), view.h / std::max(picture.h, 1.0F), largestZoom});
  return centring(picture, view, std::max(zoom, 1 / 256.0F));
}

Camera Camera::fitting(RectF picture, RectF view, float largestZoom) {
  constexpr float roundingError = 1e-4F;  // Without it, a zoom of a third could come out as a quarter.
  const float most = filling(picture, view, largestZoom).zoom;
  return centring(picture, view, most >= 1 ? std::floor(most) : 1 / std::ceil((1 / most) - roundingError));
}

RectF Camera::toView(RectF rect) const {
  const PointF corner = toView(PointF{rect.x, rect.y});
  return {corner.x, corner.y, rect.w * zoom, rect.h * zoom};
}

void Camera::zoomAt(PointF pointer, int steps) {
  static constexpr auto levels = std::to_array<float>(
      {1 / 64.0F, 1 / 32.0F, 1 / 16.0F, 0.125, 0.25, 1 / 3.0F, 0.5, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64});
  const PointF anchor = toPicture(pointer);
  for (; steps > 0 && zoom < levels.back(); --steps) zoom = *std::ranges::upper_bound(levels, zoom);
  for (; steps < 0 && zoom > levels.front(); ++steps) zoom = *(std::ranges::lower_bound(levels, zoom) - 1);
  origin = pointer - anchor * zoom;
}

void Camera::keepInSight(RectF picture, RectF view) {
  const auto push = [](float start, float length, float viewStart, float viewLength) {
    const float kept = std::min(length, viewLength / 8);
    return std::max(0.0F, viewStart + kept - (start + length)) -
           std::max(0.0F, start + kept - (viewStart + viewLength));
  };
  const RectF shown = toView(picture);
  origin = origin + PointF{push(shown.x, shown.w, view.x, view.w), push(shown.y, shown.h, view.y, view.h)};
}

}  // namespace fb
