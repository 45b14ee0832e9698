#pragma once

#include <flipbook/descriptor.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook {

inline bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
inline bool operator==(Size a, Size b) { return a.w == b.w && a.h == b.h; }
inline bool operator==(Rect a, Rect b) { return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h; }
inline bool operator==(PointF a, PointF b) { return a.x == b.x && a.y == b.y; }
inline bool operator==(RectF a, RectF b) { return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h; }
inline bool operator==(const Box& a, const Box& b) { return a.name == b.name && a.rect == b.rect; }
inline bool operator==(const NamedPoint& a, const NamedPoint& b) { return a.name == b.name && a.at == b.at; }
inline bool operator==(Move a, Move b) { return a.x == b.x && a.y == b.y; }
inline bool operator==(const Value& a, const Value& b) {
  return a.name == b.name && a.isText == b.isText && a.number == b.number && a.text == b.text;
}

inline PointF operator+(PointF a, PointF b) { return {a.x + b.x, a.y + b.y}; }
inline PointF operator-(PointF a, PointF b) { return {a.x - b.x, a.y - b.y}; }
inline PointF operator*(PointF a, float factor) { return {a.x * factor, a.y * factor}; }

}  // namespace flipbook

namespace fb {

using flipbook::Flicks;
using flipbook::Point;
using flipbook::PointF;
using flipbook::Rect;
using flipbook::RectF;
using flipbook::Size;

inline PointF toFloat(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline PointF toFloat(Size s) { return {static_cast<float>(s.w), static_cast<float>(s.h)}; }
inline RectF toFloat(Rect r) {
  return {static_cast<float>(r.x), static_cast<float>(r.y), static_cast<float>(r.w), static_cast<float>(r.h)};
}
/// A mouse outside the window is reported at -FLT_MAX. Within this range, sums of pixels still fit an int.
inline float clampToPixelRange(float value) { return std::fmin(std::fmax(value, -1e8F), 1e8F); }
inline Point floored(PointF p) {
  return {static_cast<int>(std::floor(clampToPixelRange(p.x))), static_cast<int>(std::floor(clampToPixelRange(p.y)))};
}
inline Point rounded(PointF p) {
  return {static_cast<int>(std::lround(clampToPixelRange(p.x))), static_cast<int>(std::lround(clampToPixelRange(p.y)))};
}

template <class R>
concept Rectangle = std::same_as<R, Rect> || std::same_as<R, RectF>;

template <Rectangle R>
bool isEmpty(R r) {
  return r.w <= 0 || r.h <= 0;
}

template <Rectangle R, class P>
bool contains(R r, P p) {
  return p.x >= r.x && p.y >= r.y && p.x < r.x + r.w && p.y < r.y + r.h;
}

template <Rectangle R>
R intersection(R a, R b) {
  const auto x = std::max(a.x, b.x);
  const auto y = std::max(a.y, b.y);
  const R shared{x, y, std::min(a.x + a.w, b.x + b.w) - x, std::min(a.y + a.h, b.y + b.h) - y};
  return isEmpty(shared) ? R{} : shared;
}

/// Returns the smallest rectangle round both. An empty one adds nothing.
template <Rectangle R>
R united(R a, R b) {
  if (isEmpty(a)) return b;
  if (isEmpty(b)) return a;
  const auto x = std::min(a.x, b.x);
  const auto y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.w, b.x + b.w) - x, std::max(a.y + a.h, b.y + b.h) - y};
}

}  // namespace fb
