#include "editor/geometry/timeline_layout.hpp"

#include "edits/frame_edits.hpp"

namespace fb {

TimelineLayout::TimelineLayout(const Motion& motion, float left, float pixelsPerMillisecond)
    : starts_{Flicks{}}, left_(left), scale_(pixelsPerMillisecond) {
  starts_.reserve(motion.frames.size() + 1);
  for (const Frame& frame : motion.frames) starts_.push_back(starts_.back() + frame.duration);
}

float TimelineLayout::fittingScale(const Motion& motion, float width, float unit) {
  if (motion.frames.empty()) return unit;
  const auto total = static_cast<float>(flipbook::toMilliseconds(totalTime(motion)));
  const float average = total / motion.frames.size();
  const float roomy = std::max(1.0F, 92 / average) * unit;
  return std::max(std::min(roomy, width / total), 36 * unit / average);
}

float TimelineLayout::x(Flicks time) const {
  return static_cast<float>(left_ + (flipbook::toMilliseconds(time) * scale_));
}

Flicks TimelineLayout::timeAt(float x) const { return flipbook::fromMilliseconds((x - left_) / scale_); }

TimelineLayout::Place TimelineLayout::placeAt(float x) const {
  const Flicks time = std::clamp(timeAt(x), Flicks{}, starts_.back() - Flicks(1));
  const auto frame = static_cast<int>(std::ranges::upper_bound(starts_, time) - starts_.begin()) - 1;
  return {frame, time - starts_[frame]};
}

std::optional<int> TimelineLayout::frameAt(float x) const {
  if (x < left_ || x >= edge(count())) return {};
  return placeAt(x).frame;
}

std::optional<int> TimelineLayout::edgeAt(float x, float reach) const {
  const int gap = gapAt(x);
  if (gap == 0) return {};
  const float distance = x - edge(gap);
  const int under = distance < 0 ? gap - 1 : gap;
  if (under < count()) reach = std::min(reach, (edge(under + 1) - edge(under)) / 3);
  return std::abs(distance) <= reach ? std::optional(gap - 1) : std::nullopt;
}

int TimelineLayout::gapAt(float x) const {
  if (count() == 0) return 0;
  const auto [frame, into] = placeAt(x);
  return into * 2 < starts_[frame + 1] - starts_[frame] ? frame : frame + 1;
}

float TimelineLayout::playhead(const flipbook::Player& player) const {
  const int frame = std::min(player.frame(), count() - 1);
  const Flicks length = starts_[frame + 1] - starts_[frame];
  const Flicks into = std::min(player.timeInFrame(), length);
  flipbook::Player before = player;
  flipbook::Player after = player;
  before.seek(player.time() - into - Flicks(1));
  after.seek(player.time() - into + length);
  const bool leftward = before.frame() != frame - 1 && after.frame() != frame + 1 && count() > 2 &&
                        (before.frame() == frame + 1 || after.frame() == frame - 1);
  return x(starts_[frame] + (leftward ? length - into : into));
}

}  // namespace fb
