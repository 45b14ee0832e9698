#include "proposals/hurt_boxes.hpp"

#include "base/median.hpp"
#include "base/rects.hpp"
#include "proposals/body.hpp"

namespace fb {
namespace {

/// A box fits a clip, and then one of its frames, while it holds these shares of the ink that it is meant to.
constexpr double leastShareInClip = 0.8, leastShareInFrame = 0.5;
/// What is this many times larger than the body is the trail of a weapon.
constexpr int mostGrowth = 3;

int usualInkIn(Rect box, const Silhouettes& frames) {
  std::vector<int> dots;
  dots.reserve(frames.size());
  for (const Silhouette& frame : frames) dots.push_back(frame.dotsIn(box));
  return dots.empty() ? 0 : medianOf(dots);
}

/// Returns the box at the nearest place beside its own where it is about as full as usual.
Rect slidOntoInk(Rect box, const Silhouette& frame, int usualInk) {
  for (int distance = 1; distance <= 2 * box.w; ++distance) {
    for (const int x : {box.x + distance, box.x - distance}) {
      const Rect slid{x, box.y, box.w, box.h};
      if (frame.dotsIn(slid) >= leastShareInClip * usualInk) return slid;
    }
  }
  return box;
}

}  // namespace

std::vector<Rect> findHurtBoxes(const Silhouettes& frames, const Silhouettes& resting) {
  Rect box = usualBodyOf(resting);
  if (isEmpty(box) || usualInkIn(box, frames) < leastShareInClip * usualInkIn(box, resting)) box = usualBodyOf(frames);
  const int usualInk = usualInkIn(box, frames);
  std::vector<Rect> boxes;
  boxes.reserve(frames.size());
  for (const Silhouette& frame : frames) {
    const Rect own = frame.dotsIn(box) > leastShareInFrame * usualInk ? box : bodyOf(frame);
    boxes.push_back(areaOf(own) > mostGrowth * areaOf(box) ? slidOntoInk(box, frame, usualInk) : own);
  }
  return boxes;
}

}  // namespace fb
