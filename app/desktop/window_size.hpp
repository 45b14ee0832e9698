// How large the window is on a screen. Sizes are in units of layout unless they are said to be pixels.
#pragma once

#include <algorithm>
#include <cmath>

#include "base/geometry.hpp"

namespace fb {

inline constexpr Size smallestWindow{1024, 600};
inline constexpr Size usualWindow{1280, 720};
inline constexpr Size largestFirstWindow{1920, 1080};

inline Size sizeTimes(Size size, float factor) {
  const Point corner = rounded(toFloat(size) * factor);
  return {corner.x, corner.y};
}

inline Size sizeWithin(Size size, Size least, Size most) {
  return {std::min(std::max(size.w, least.w), most.w), std::min(std::max(size.h, least.h), most.h)};
}

/// Returns the display's scale, or less, in eighths, if the smallest window would not fit in so many pixels. It does
/// not go below 1, where text would be hard to read.
inline float scaleThatFits(float displayScale, Size pixels) {
  const PointF room = toFloat(pixels), least = toFloat(smallestWindow);
  const float fitting = std::floor(std::min(room.x / least.x, room.y / least.y) * 8) / 8;
  return std::min(displayScale, std::max(fitting, 1.0F));
}

}  // namespace fb
