// Finds a frame that jumps out of line: nearly the same drawing as both its neighbours, but shifted from where they
// are.
#include <fmt/format.h>

#include "check/rules/table.hpp"
#include "edits/frame_edits.hpp"
#include "model/frame_picture.hpp"
#include "model/ids.hpp"

namespace fb {
namespace {

/// Two pictures count as one drawing if this share of their pixels agree.
constexpr double nearlyTheSame = 0.8;
/// A shift counts only if it raises that share by this much.
constexpr double clearlyBetter = 0.2;

/// The shift that puts `b` on top of `a`, if they are nearly the same drawing. Only shifts that line up an edge of
/// their bounds on each axis are tried.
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

Warning jitterWarning(const Clip& clip, int index, Point back) {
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
          Warning::Fix{"Line it up", moveBack}};
}

}  // namespace

void findJitter(const CheckInput& input, Warnings& found) {
  FrameProgress progress(input);
  for (const Shared<Clip>& clip : input.project.clips) {
    const Motion& motion = clip->motion;
    const auto count = static_cast<int>(motion.frames.size());
    if (count < 3) continue;
    const bool wraps = motion.repeat != 1 && loopOf(motion).count() == count && !isPingPong(motion);
    std::vector<FramePicture> pictures;
    pictures.reserve(count);
    std::vector<std::optional<Point>> toPrevious(count);
    for (int i = 0; i < count; ++i) {
      if (!progress.next()) return;
      pictures.emplace_back(input.project, input.parts.ink, motion, motion.frames[i]);
      if (i > 0) toPrevious[i] = shiftBetween(pictures[i - 1], pictures[i]);
    }
    if (wraps) toPrevious[0] = shiftBetween(pictures.back(), pictures[0]);

    const auto jumps = [&](int i) {
      const std::optional<Point> there = toPrevious[(i + count) % count], back = toPrevious[(i + 1) % count];
      return there && back && *there != Point{} && *back == Point{-there->x, -there->y};
    };
    for (int i = 0; i < count; ++i) {
      // If a frame nearby jumps too, it is a bob or a shake that the artist intends.
      const auto jumpsToo = [&](int apart) { return jumps((i + apart + count) % count); };
      if (!jumps(i) || std::ranges::any_of(std::array{-2, -1, 1, 2}, jumpsToo)) continue;
      // One pixel up or down, in a drawing that also changes, is intended too: it is a step or a wave.
      const Point back = *toPrevious[i];
      const bool isWalkingStep =
          back.x == 0 && std::abs(back.y) == 1 && agreement(pictures[(i + count - 1) % count], pictures[i], back) < 1;
      if (!isWalkingStep) found.push_back(jitterWarning(*clip, i, back));
    }
  }
}

}  // namespace fb
