// Moves a crowd's time on, a block of sprites at a time, in three passes. The first counts every sprite down. The
// second moves those that are due to their next frame, by a table. The third handles the few that need more than that.
#include <flipbook/crowd.hpp>

#include "crowd_countdown.hpp"
#include "root_motion.hpp"

namespace flipbook {
namespace {

/// A block's working data fits in the first-level cache, and on the stack.
constexpr std::size_t blockSize = 2048;
/// A list of sprites, as offsets in a block. The SSE2 code writes eight at a time, so there is spare room at the end.
using Offsets = std::array<std::uint16_t, blockSize + 8>;

}  // namespace

void Crowd::advance(Range range, Flicks step, Changes onChange, Events onEvent) {
  const std::size_t end = std::min(range.end, size_);
  for (std::size_t first = range.begin; first < end; first += blockSize) {
    advanceBlock(first, std::min(blockSize, end - first), std::clamp(step, Flicks(0), longestTime), onChange, onEvent);
  }
}

void Crowd::advanceBlock(std::size_t first, std::size_t count, Flicks step, Changes onChange, Events onEvent) {
  std::int32_t* const countdowns = countdowns_.data() + first;
  std::uint32_t* const slotAndFlags = slotAndFlags_.data() + first;
  const NextFrame* const nextFrames = onEvent ? nextFramesWithoutEvents_.data() : nextFrames_.data();
  // A step longer than `maxCountdown` makes every sprite due, and all of them take the slow path.
  const auto counted = static_cast<std::int32_t>(std::min<std::int64_t>(step.count(), maxCountdown));
  const std::uint32_t fastBelow = step <= Flicks(maxCountdown) ? slotMask + 1 : 0;

  Offsets due, slow, changed;
  const std::uint16_t* const dueEnd =
      countdown::countDownBlock(path_, countdowns, slotAndFlags, count, counted, due.data());
  std::size_t changedCount = 0, slowCount = 0;
  for (const std::uint16_t* entry = due.data(); entry != dueEnd; ++entry) {
    const std::uint16_t i = *entry;
    const std::uint32_t packed = slotAndFlags[i];
    const NextFrame next = packed < fastBelow ? nextFrames[packed] : NextFrame{};
    if (const std::int32_t left = countdowns[i] + next.duration; left > 0) {
      countdowns[i] = left;
      slotAndFlags[i] = next.slot;
      if (next.slot != packed) changed[changedCount++] = i;
    } else {
      countdowns[i] += counted;
      slow[slowCount++] = i;
    }
  }
  // Handlers run only now, so that they never see a sprite that is half updated.
  for (std::size_t i = 0; i < slowCount; ++i) {
    if (nextFrameWithEvents(first + slow[i], step, onEvent)) changed[changedCount++] = slow[i];
  }
  if (onChange.call_ != nullptr) onChange.call_(onChange.callable_, first, changed.data(), changedCount);
}

/// A faster `advanceAsPlayer` for the common case: one change of frame that fires `Looped` or frame events. It falls
/// back to that function for anything else.
bool Crowd::nextFrameWithEvents(std::size_t sprite, Flicks step, Events onEvent) {
  std::uint32_t& packed = slotAndFlags_[sprite];
  const NextFrame next = packed <= slotMask ? nextFrames_[packed] : NextFrame{};
  const Flicks remaining = step - Flicks(countdowns_[sprite]);
  if (packed > slotMask || remaining < Flicks(0) || remaining >= Flicks(next.duration))
    return advanceAsPlayer(sprite, step, onEvent);
  const ClipSlot slot = slots_[next.slot];
  const Clip& clip = descriptor_->clips[static_cast<std::size_t>(slot.clip)];
  const Frame& frame = clip.frames[static_cast<std::size_t>(slot.frame)];
  if (!frame.spans.empty()) return advanceAsPlayer(sprite, step, onEvent);

  // While a handler runs, the sprite is at the start of the new frame. If the handler controls the sprite, `packed`
  // changes, and a `Player` plays the rest of the step.
  const bool changed = next.slot != packed;
  countdowns_[sprite] = next.duration;
  if (next.slot <= packed) {
    packed = next.slot | FrameEventsPending;
    onEvent(sprite, {Event::Kind::Looped, clip.name, slot.clip, slot.frame});
    if (packed != (next.slot | FrameEventsPending))
      return (advanceAsPlayer(sprite, remaining, onEvent) || changed) && contains(sprite);
  }
  packed = next.slot;
  if (frame.moves())
    onEvent(sprite, {Event::Kind::Move, clip.name, slot.clip, slot.frame, 1, nullptr, mirroredMove(clip, frame)});
  for (const std::string& name : frame.events)
    onEvent(sprite, {Event::Kind::Frame, name, slot.clip, slot.frame, 1,
                     frame.values.empty() ? nullptr : frame.findValue(name)});
  if (packed != next.slot) return (advanceAsPlayer(sprite, remaining, onEvent) || changed) && contains(sprite);
  countdowns_[sprite] -= static_cast<std::int32_t>(remaining.count());
  return changed;
}

}  // namespace flipbook
