#include "proposals/hit_boxes.hpp"

#include "base/rects.hpp"
#include "proposals/body.hpp"

namespace fb {
namespace {

/// A frame hits if its reach is this share of the greatest.
constexpr double leastShareOfReach = 0.5;
/// Less than this share of the body's area is a sway, not a blow.
constexpr double leastShareOfBody = 0.02;
/// Nobody may have said that the art faces left, so a much greater reach behind counts as one ahead.
constexpr double clearlyBehind = 1.5;

/// The ink of one frame that is ahead of the body, and is not there at rest.
struct Blow {
  Rect box;
  int dots = 0;
  double reach = 0;  ///< The sum of each dot's distance from the body's middle.
};

bool isNextTo(const Silhouette& silhouette, int x, int y) { return silhouette.dotsIn({x - 1, y - 1, 3, 3}) > 0; }

Blow blowIn(const Silhouette& frame, const Silhouette& atRest, Rect body, Point facing) {
  const PointF middle{body.x + ((body.w - 1) / 2.0F), body.y + ((body.h - 1) / 2.0F)};
  // Seen from the front or the back, a swing passes beside the body.
  const double nearest = facing.x == 0 ? 0 : body.w / 2.0;
  const Rect ink = frame.bounds();
  Blow blow;
  for (int y = ink.y; y < bottomOf(ink); ++y) {
    for (int x = ink.x; x < rightOf(ink); ++x) {
      const double ahead = (facing.x * (x - middle.x)) + (facing.y * (y - middle.y));
      if (ahead < nearest || !frame.at(x, y) || contains(body, Point{x, y}) || isNextTo(atRest, x, y)) continue;
      blow.box = united(blow.box, Rect{x, y, 1, 1});
      blow.reach += ahead;
      ++blow.dots;
    }
  }
  return blow;
}

std::vector<Blow> blowsIn(const Silhouettes& frames, const Silhouette& atRest, Rect body, Point facing) {
  std::vector<Blow> blows;
  blows.reserve(frames.size());
  for (const Silhouette& frame : frames) blows.push_back(blowIn(frame, atRest, body, facing));
  return blows;
}

Blow strongest(const std::vector<Blow>& blows) { return std::ranges::max(blows, {}, &Blow::reach); }

}  // namespace

std::vector<Rect> findHitBoxes(const Silhouettes& frames, const Silhouettes& resting, Point facing) {
  std::vector<Rect> boxes(frames.size());
  const Rect body = usualBodyOf(resting);
  if (frames.empty() || isEmpty(body)) return boxes;
  const Silhouette atRest = overlaid(resting);
  std::vector<Blow> blows = blowsIn(frames, atRest, body, facing);
  if (facing.x != 0) {
    std::vector<Blow> behind = blowsIn(frames, atRest, body, {-facing.x, 0});
    if (strongest(behind).reach > clearlyBehind * strongest(blows).reach) blows = std::move(behind);
  }
  const Blow best = strongest(blows);
  if (best.dots <= leastShareOfBody * areaOf(body)) return boxes;
  for (std::size_t i = 0; i < blows.size(); ++i) {
    if (blows[i].reach < leastShareOfReach * best.reach) continue;
    const Rect box = blows[i].box;
    // It starts at the body, so that an enemy who stands very close is hit too.
    const int start = box.x > body.x ? rightOf(body) : body.x - 1;
    boxes[i] = facing.x == 0 ? box : united(box, Rect{start, box.y, 1, box.h});
  }
  return boxes;
}

}  // namespace fb
