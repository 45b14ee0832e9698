#include "editor/geometry/camera.hpp"

#include <array>

namespace fb {

Camera Camera::fitting(RectF picture, RectF view, float largestZoom) {
  float zoom = std::min({view.w / std::max(picture.w, 1.0F), view.h / std::max(picture.h, 1.0F), largestZoom});
  zoom = zoom >= 2 || (zoom >= 1 && zoom < 1.25F) ? std::floor(zoom) : std::max(zoom, 1 / 256.0F);
  const PointF centre{view.x + (view.w / 2), view.y + (view.h / 2)};
  const PointF middle{picture.x + (picture.w / 2), picture.y + (picture.h / 2)};
  return {zoom, toFloat(rounded(centre - middle * zoom))};
}

RectF Camera::toView(RectF rect) const {
  const PointF corner = toView(PointF{rect.x, rect.y});
  return {corner.x, corner.y, rect.w * zoom, rect.h * zoom};
}

void Camera::zoomAt(PointF pointer, int steps) {
  static constexpr std::array<float, 21> levels{1 / 64.0F, 1 / 32.0F, 1 / 16.0F, 0.125, 0.25, 0.5, 0.75, 1,  1.5, 2, 3,
                                                4,         5,         6,         8,     12,   16,  24,   32, 48,  64};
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
