#include "proposals/body.hpp"

#include <map>

#include "base/cancellation.hpp"
#include "base/median.hpp"
#include "base/rects.hpp"

namespace fb {
namespace {

/// A column belongs to the body if it has this share of the ink of the fullest one.
constexpr double leastShareOfColumn = 0.4;
/// A row is the top of the head if ink covers this share of the body's width, which a raised sword does not.
constexpr double leastShareOfHead = 0.3;
constexpr double leastShareOfSoles = 0.1;
/// The feet are the lowest part of the body, this share of its height.
constexpr double heightOfFeet = 0.12;

/// Returns the first and the last column of the stretch of full columns that has the most ink.
std::pair<int, int> fullestColumns(const Silhouette& frame) {
  const Rect ink = frame.bounds();
  std::vector<int> columns(ink.w);
  for (int x = 0; x < ink.w; ++x) columns[x] = frame.dotsIn({ink.x + x, ink.y, 1, ink.h});
  const double least = leastShareOfColumn * std::ranges::max(columns);
  std::pair<int, int> best;
  int mostInk = 0, inkSoFar = 0, first = 0;
  for (int x = 0; x < ink.w; ++x) {
    if (columns[x] < least) {
      first = x + 1;
      inkSoFar = 0;
    } else if (inkSoFar += columns[x]; inkSoFar > mostInk) {
      mostInk = inkSoFar;
      best = {ink.x + first, ink.x + x};
    }
  }
  return best;
}

/// Returns the box round the feet, in pixels. It is empty if there is no solid ink.
Rect feetOf(const FramePicture& picture) {
  const SilhouetteScale scale(picture.bounds());
  const Rect body = scale.toPixels(bodyOf(scale.trace(picture)));
  const auto solidInRow = [&](int y, int left, int right) {
    checkpoint(right - left);
    Rect solid;
    for (int x = left; x < right; ++x) {
      if (picture.at(x, y).a >= solidInkAlpha) solid = united(solid, Rect{x, y, 1, 1});
    }
    return solid;
  };
  // In a wide stance, the feet are outside the trunk.
  const int left = body.x - (body.w / 3), right = rightOf(body) + (body.w / 3);
  const int dot = scale.toPixels({0, 0, 1, 1}).h;
  int ground = bottomOf(body) + dot - 1;
  while (ground > body.y && isEmpty(solidInRow(ground - 1, left, right))) --ground;
  Rect feet;
  const int top = ground - std::max(1, static_cast<int>(body.h * heightOfFeet));
  for (int y = top; y < ground; ++y) feet = united(feet, solidInRow(y, left, right));
  return feet;
}

/// The ground is the lowest level on which many of the frames stand, as a toe may dip below it in one.
int groundUnder(const std::vector<Rect>& feet) {
  std::map<int, int, std::greater<>> framesAt;
  int most = 0;
  for (const Rect each : feet) most = std::max(most, ++framesAt[bottomOf(each)]);
  return std::ranges::find_if(framesAt, [&](const auto& level) { return 2 * level.second > most; })->first;
}

}  // namespace

Rect bodyOf(const Silhouette& frame) {
  const Rect ink = frame.bounds();
  if (isEmpty(ink)) return {};
  const auto [left, right] = fullestColumns(frame);
  const int width = right + 1 - left;
  int top = ink.y, bottom = bottomOf(ink) - 1;
  while (top < bottom && frame.dotsIn({left, top, width, 1}) < leastShareOfHead * width) ++top;
  while (bottom > top && frame.dotsIn({left - (width / 3), bottom, width * 5 / 3, 1}) < leastShareOfSoles * width)
    --bottom;
  return {left, top, width, bottom + 1 - top};
}

Rect usualBodyOf(const Silhouettes& frames) {
  std::vector<int> lefts, tops, rights, bottoms;
  for (const Silhouette& frame : frames) {
    const Rect body = bodyOf(frame);
    if (isEmpty(body)) continue;
    lefts.push_back(body.x);
    tops.push_back(body.y);
    rights.push_back(rightOf(body));
    bottoms.push_back(bottomOf(body));
  }
  if (lefts.empty()) return {};
  const Point corner{medianOf(lefts), medianOf(tops)};
  return {corner.x, corner.y, medianOf(rights) - corner.x, medianOf(bottoms) - corner.y};
}

std::optional<PointF> findStandingPoint(std::span<const FramePicture> pictures) {
  std::vector<Rect> feet;
  for (const FramePicture& picture : pictures) {
    if (const Rect each = feetOf(picture); !isEmpty(each)) feet.push_back(each);
  }
  if (feet.empty()) return {};
  const int ground = groundUnder(feet);
  std::vector<int> middles;
  for (const Rect each : feet) {
    if (bottomOf(each) == ground) middles.push_back(middleOf(each).x);
  }
  return toFloat(Point{medianOf(middles), ground});
}

}  // namespace fb
