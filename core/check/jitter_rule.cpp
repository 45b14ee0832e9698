// A frame that is nearly the same drawing as both its neighbours, but shifted, where they are not.
#include <fmt/format.h>

#include "check/rules.hpp"
#include "edits/frame_edits.hpp"
#include "model/frame_picture.hpp"
#include "model/ids.hpp"

namespace fb {
namespace {

constexpr double nearlyTheSame = 0.8;
constexpr double clearlyBetter = 0.2;

/// The move that lays `b` on `a`, if they are nearly one drawing. Some edge of their ink then lines up on each axis.
std::optional<Point> shiftBetween(const FramePicture& a, const FramePicture& b) {
  const Rect first = a.bounds(), second = b.bounds();
  const double unmoved = agreement(a, b);
  double best = std::max(nearlyTheSame, unmoved + clearlyBetter);
  std::optional<Point> found;
  if (unmoved >= nearlyTheSame) return Point{};
  for (const int x : {first.x - second.x, first.x + first.w - second.x - second.w}) {
    for (const int y : {first.y - second.y, first.y + first.h - second.y - second.h}) {
      if (const double moved = agreement(a, b, {x, y}); moved >= best) {
        best = moved;
        found = {x, y};
      }
    }
  }
  return found;
}

Finding jitterFinding(const Clip& clip, int index, Point back) {
  const FrameId id = clip.motion.frames[index].id;
  const auto moveBack = [owner = clip.id, id, back](Project& project) {
    Motion* motion = project.editMotion(owner);
    if (!motion || !frameIndex(*motion, id)) return;
    Frame& frame = *findById(motion->frames, id);
    frame.pivot = pivotOf(project, *motion, frame) -
                  toFloat(Point{frame.flipX ? -back.x : back.x, frame.flipY ? -back.y : back.y});
  };
  return {fmt::format("Frame {} of \"{}\" sits {} px away from both its neighbours.", index + 1, clip.name,
                      std::max(std::abs(back.x), std::abs(back.y))),
          {.clip = clip.id, .frame = id},
          Finding::Fix{"Line it up", moveBack}};
}

}  // namespace

void findJitter(const Project& project, const SheetPixels& pixels, Findings& found) {
  for (const Shared<Clip>& clip : project.clips) {
    const Motion& motion = clip->motion;
    const auto count = static_cast<int>(motion.frames.size());
    if (count < 3) continue;
    const bool wraps = motion.repeat != 1 && loopOf(motion).count() == count && !goesBothWays(motion);
    std::vector<FramePicture> pictures;
    pictures.reserve(count);
    for (const Frame& frame : motion.frames) pictures.emplace_back(project, pixels, motion, frame);
    std::vector<std::optional<Point>> toPrevious(count);
    for (int i = wraps ? 0 : 1; i < count; ++i)
      toPrevious[i] = shiftBetween(pictures[(i + count - 1) % count], pictures[i]);

    const auto strays = [&](int i) {
      const std::optional<Point> there = toPrevious[(i + count) % count], back = toPrevious[(i + 1) % count];
      return there && back && *there != Point{} && *back == Point{-there->x, -there->y};
    };
    for (int i = 0; i < count; ++i) {
      // Frames that take turns to stray are a bob or a shake, and meant.
      const auto straysToo = [&](int apart) { return strays((i + apart + count) % count); };
      if (!strays(i) || std::ranges::any_of(std::array{-2, -1, 1, 2}, straysToo)) continue;
      // So is a step or a wave: a pixel up or down, in a drawing that also changes.
      const Point back = *toPrevious[i];
      const bool steps =
          back.x == 0 && std::abs(back.y) == 1 && agreement(pictures[(i + count - 1) % count], pictures[i], back) < 1;
      if (!steps) found.push_back(jitterFinding(*clip, i, back));
    }
  }
}

}  // namespace fb
