#include "proposals/motion_traits.hpp"

#include <utility>

#include "base/rects.hpp"

namespace fb {
namespace {

/// Beyond these, more says nothing new, and one trait would outweigh the rest.
constexpr double widestSwing = 1, longestReach = 0.8, deepestSinking = 0.3, leastLastInk = 0.5, mostLastInk = 1.3;
constexpr double firmestFooting = 1.2;

double footingOf(const Silhouettes& frames, const Silhouette& standing) {
  const int top = bottomOf(standing.bounds()) - std::max(1, standing.bounds().h / 12);
  const Rect soles{0, top, Silhouette::side, Silhouette::side};
  double dots = 0;
  for (const Silhouette& frame : frames) dots += frame.dotsIn(soles);
  return dots / static_cast<double>(frames.size()) / std::max(1, standing.dotsIn(soles));
}

double shareOfChangeInLegs(const Silhouettes& frames, Rect standing) {
  constexpr double noChange = 0.02;
  const int knees = standing.y + (standing.h * 3 / 4);
  double below = 0, above = 0;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Silhouette& next = frames[(i + 1) % frames.size()];
    below += frames[i].differenceFrom(next, knees);
    above += frames[i].differenceFrom(next, 0, knees);
  }
  return below / (below + above + (noChange * static_cast<double>(frames.size())));
}

/// Returns the rectangle that every frame with ink spans from side to side, and the one that any of them does.
std::pair<Rect, Rect> narrowestAndWidest(const Silhouettes& frames) {
  Rect widest;
  int left = 0, right = Silhouette::side;
  for (const Silhouette& frame : frames) {
    const Rect ink = frame.bounds();
    if (isEmpty(ink)) continue;
    widest = united(widest, ink);
    left = std::max(left, ink.x);
    right = std::min(right, rightOf(ink));
  }
  return {{left, 0, right - left, 1}, widest};
}

int overhang(Rect outer, Rect inner) { return std::max({0, inner.x - outer.x, rightOf(outer) - rightOf(inner)}); }

}  // namespace

RestingPose::RestingPose(const Silhouettes& frames)
    : first(frames.front()), extent(overlaid(frames).bounds()), centre(first.centre()) {}

Traits traitsOf(const Silhouettes& frames, const RestingPose& rest) {
  double change = 0, largestChange = 0, fromRest = 1;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    fromRest = std::min(fromRest, frames[i].differenceFrom(rest.first));
    if (i == 0) continue;
    const double step = frames[i].differenceFrom(frames[i - 1]);
    change += step / static_cast<double>(frames.size() - 1);
    largestChange = std::max(largestChange, step);
  }
  const double height = std::max(1, rest.first.bounds().h);
  const auto [narrowest, widest] = narrowestAndWidest(frames);
  const Silhouette& last = frames.back();
  const double sinking = isEmpty(last.bounds()) ? deepestSinking : (last.centre().y - rest.centre.y) / height;
  return {std::log2(static_cast<double>(frames.size())),
          change,
          largestChange - change,
          last.differenceFrom(frames.front()),
          shareOfChangeInLegs(frames, rest.first.bounds()),
          std::min(widestSwing, overhang(widest, narrowest) / height),
          std::min(longestReach, overhang(widest, rest.extent) / height),
          std::clamp(sinking, -deepestSinking, deepestSinking),
          std::clamp(1.0 * last.dots() / std::max(1, rest.first.dots()), leastLastInk, mostLastInk),
          fromRest,
          std::min(firmestFooting, footingOf(frames, rest.first))};
}

}  // namespace fb
