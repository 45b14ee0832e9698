#include "edits/stretch.hpp"

#include <unordered_set>

namespace fb {

void stretchFrames(Motion& motion, const FrameIds& ids, Flicks total) {
  const std::unordered_set wanted(ids.begin(), ids.end());
  std::vector<Flicks*> times;
  Flicks old{};
  for (Frame& frame : motion.frames) {
    if (!wanted.contains(frame.id)) continue;
    times.push_back(&frame.duration);
    old += frame.duration;
  }
  auto count = std::ssize(times);
  total = std::clamp<Flicks>(total, count * shortestFrameTime, count * longestFrameTime);
  if (total == old) return;

  // Each frame takes its share of what is left. Those that reach a limit first go first, so that the rest can make up.
  std::ranges::stable_sort(times, [&](const Flicks* a, const Flicks* b) { return total < old ? *a < *b : *a > *b; });
  for (Flicks* time : times) {
    --count;
    const double share = static_cast<double>(time->count()) / static_cast<double>(old.count());
    old -= *time;
    *time = std::clamp(Flicks(std::llround(share * static_cast<double>(total.count()))),
                       std::max<Flicks>(shortestFrameTime, total - (count * longestFrameTime)),
                       std::min<Flicks>(longestFrameTime, total - (count * shortestFrameTime)));
    total -= *time;
  }
}

}  // namespace fb
