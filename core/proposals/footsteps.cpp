#include "proposals/footsteps.hpp"

#include "base/median.hpp"
#include "base/rects.hpp"
#include "proposals/body.hpp"

namespace fb {
namespace {

/// A foot lands at least this share of the character's height ahead of the last one.
constexpr double shortestStride = 0.08;
/// Ink within this share of the character's height from the ground touches it.
constexpr double touchingHeight = 1 / 40.0;

/// Returns the stretch of ground that each frame touches, which is empty in the air.
std::vector<Rect> groundTouchedBy(const Silhouettes& frames, Rect body) {
  std::vector<int> bottoms;
  bottoms.reserve(frames.size());
  for (const Silhouette& frame : frames) bottoms.push_back(bottomOf(bodyOf(frame)));
  const int top = nthSmallest(bottoms, bottoms.size() * 2 / 3) - 1 - static_cast<int>(body.h * touchingHeight);
  std::vector<Rect> touched(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    for (int x = body.x - (body.h / 2); x < rightOf(body) + (body.h / 2); ++x) {
      if (frames[i].dotsIn({x, top, 1, Silhouette::side}) > 0) touched[i] = united(touched[i], Rect{x, 0, 1, 1});
    }
  }
  return touched;
}

/// A planted foot slides back a little in most frames, which tells the way even if nobody has said it.
bool goesLeft(const std::vector<Rect>& touched, bool looksLeft) {
  int slidesRight = 0;
  for (std::size_t i = 0; i < touched.size(); ++i) {
    const Rect now = touched[i], next = touched[(i + 1) % touched.size()];
    if (isEmpty(now) || isEmpty(next)) continue;
    slidesRight += std::clamp(next.x - now.x, -1, 1) + std::clamp(rightOf(next) - rightOf(now), -1, 1);
  }
  constexpr int clearly = 4;
  return std::abs(slidesRight) >= clearly ? slidesRight > 0 : looksLeft;
}

/// Returns how far ahead of the frame before each one touches the ground. Coming down from the air beats any distance.
std::vector<int> stridesInto(const std::vector<Rect>& touched, bool left) {
  const auto toe = [&](Rect stretch) { return left ? -stretch.x : rightOf(stretch); };
  std::vector<int> strides(touched.size());
  for (std::size_t i = 0; i < touched.size(); ++i) {
    const Rect before = touched[(i + touched.size() - 1) % touched.size()];
    if (!isEmpty(touched[i])) strides[i] = isEmpty(before) ? Silhouette::side : toe(touched[i]) - toe(before);
  }
  return strides;
}

}  // namespace

std::vector<int> findFootsteps(const Silhouettes& frames, bool looksLeft) {
  const auto count = static_cast<int>(frames.size());
  const Rect body = usualBodyOf(frames);
  if (count < 3 || isEmpty(body)) return {};
  const std::vector<Rect> touched = groundTouchedBy(frames, body);
  const std::vector<int> strides = stridesInto(touched, goesLeft(touched, looksLeft));
  const auto first = static_cast<int>(std::ranges::max_element(strides) - strides.begin());
  if (strides[first] < std::max(1.0, shortestStride * body.h)) return {};
  if (count == 3) return {first};

  // The other foot lands about half a cycle later, also where the art hardly shows it.
  int second = (first + (count / 2)) % count;
  for (int later = (count + 2) / 3; later <= count - ((count + 2) / 3); ++later) {
    if (strides[(first + later) % count] > strides[second]) second = (first + later) % count;
  }
  return {std::min(first, second), std::max(first, second)};
}

}  // namespace fb
