#include "editor/geometry/rect_drag.hpp"

namespace fb {
namespace {

std::optional<int> edgeNear(float start, float length, float pointer, float reach) {
  if (pointer < start - reach || pointer > start + length + reach) return {};
  const float inside = std::min(reach, length / 4);
  if (pointer <= start + inside) return -1;
  return pointer >= start + length - inside ? 1 : 0;
}

void moveEdge(float& start, float& length, int edge, float by) {
  if (edge > 0) length = std::max(1.0F, length + by);
  if (edge < 0) {
    by = std::min(by, length - 1);
    start += by;
    length -= by;
  }
}

}  // namespace

std::optional<RectDrag> RectDrag::grab(RectF rect, PointF pointer, float reach) {
  const auto x = edgeNear(rect.x, rect.w, pointer.x, reach);
  const auto y = edgeNear(rect.y, rect.h, pointer.y, reach);
  return x && y ? std::optional(RectDrag{rect, {*x, *y}}) : std::nullopt;
}

RectF RectDrag::moved(PointF by) const {
  by = toFloat(rounded(by));
  RectF rect = start;
  if (edge == Point{}) return {rect.x + by.x, rect.y + by.y, rect.w, rect.h};
  moveEdge(rect.x, rect.w, edge.x, by.x);
  moveEdge(rect.y, rect.h, edge.y, by.y);
  return rect;
}

Rect pixelsBetween(PointF from, PointF to) {
  const Point a = rounded(from);
  const Point b = rounded(to);
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(1, std::abs(a.x - b.x)), std::max(1, std::abs(a.y - b.y))};
}

}  // namespace fb
