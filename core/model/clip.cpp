#include "model/clip.hpp"

#include <unordered_set>

namespace fb {

std::optional<int> frameIndex(const Motion& motion, FrameId id) {
  const auto found = findById(motion.frames, id);
  if (found == motion.frames.end()) return std::nullopt;
  return static_cast<int>(found - motion.frames.begin());
}

FrameRun loopOf(const Motion& motion) {
  const int first = frameIndex(motion, motion.loopFirst).value_or(0);
  const int last = frameIndex(motion, motion.loopLast).value_or(static_cast<int>(motion.frames.size()) - 1);
  return motion.frames.empty() ? FrameRun{0, -1} : FrameRun{std::min(first, last), std::max(first, last)};
}

bool isPingPong(const Motion& motion) {
  return motion.playOrder == PlayOrder::PingPong || motion.playOrder == PlayOrder::PingPongReverse;
}

void numberFrames(Motion& motion) {
  for (int number = 0; Frame & frame : motion.frames) frame.id = static_cast<FrameId>(++number);
}

FrameIds allFrameIds(const Motion& motion) {
  FrameIds ids(motion.frames.size());
  std::ranges::transform(motion.frames, ids.begin(), &Frame::id);
  return ids;
}

std::vector<Frame> copyFrames(const Motion& motion, const FrameIds& ids) {
  const std::unordered_set wanted(ids.begin(), ids.end());
  std::vector<Frame> copies;
  std::ranges::copy_if(motion.frames, std::back_inserter(copies),
                       [&](const Frame& frame) { return wanted.contains(frame.id); });
  return copies;
}

Flicks totalTime(const Motion& motion) {
  Flicks total{};
  for (const Frame& frame : motion.frames) total += frame.duration;
  return total;
}

}  // namespace fb
