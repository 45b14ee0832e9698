// Stores a crowd's sprites in packed form. For anything but a plain change to the next frame, a sprite is unpacked into
// a `Player`, which does the work, and packed again. So the play rules are written only once.
#include <flipbook/crowd.hpp>

#include <new>

#include "lookup.hpp"

namespace flipbook {
namespace {

/// A released loop's schedule begins with the same slots as the endless one, so it serves for both.
const Schedule& scheduleWithOutro(const Clip& clip) { return clip.schedule.loops() ? clip.ending : clip.schedule; }

}  // namespace

Crowd::Crowd(const Descriptor& descriptor, std::size_t capacity, Path path) : descriptor_(&descriptor), path_(path) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    allocate(capacity);
  } catch (const std::bad_alloc&) {
    *this = {};
  }
#else
  allocate(capacity);
#endif
}

Crowd& Crowd::operator=(Crowd&& other) noexcept {
  descriptor_ = std::exchange(other.descriptor_, nullptr);
  clips_ = std::exchange(other.clips_, {});
  slots_ = std::exchange(other.slots_, {});
  plainPoses_ = std::exchange(other.plainPoses_, {});
  nextFrames_ = std::exchange(other.nextFrames_, {});
  nextFramesWithoutEvents_ = std::exchange(other.nextFramesWithoutEvents_, {});
  countdowns_ = std::exchange(other.countdowns_, {});
  slotAndFlags_ = std::exchange(other.slotAndFlags_, {});
  extras_ = std::exchange(other.extras_, {});
  size_ = std::exchange(other.size_, 0U);
  lastRemoved_ = std::exchange(other.lastRemoved_, 0U);
  path_ = other.path_;
  return *this;
}

void Crowd::allocate(std::size_t capacity) {
  for (int id = 0; descriptor_->clip(ClipId{id}) != nullptr; ++id) addSlots(ClipId{id});
  if (slots_.size() > slotMask || capacity > std::min<std::size_t>(UINT32_MAX, extras_.max_size())) return;
  extras_.resize(capacity);
  countdowns_.resize(capacity);
  slotAndFlags_.resize(capacity);
}

void Crowd::addSlots(ClipId id) {
  const Clip& clip = *descriptor_->clip(id);
  const Schedule& schedule = scheduleWithOutro(clip);
  const auto first = static_cast<std::uint32_t>(slots_.size());
  clips_.push_back({first, hashName(clip.name)});
  for (int slot = 0; slot <= schedule.lastSlot(); ++slot) {
    const bool wraps = slot + 1 == schedule.cycleEnd;
    const int following = wraps ? schedule.cycleBegin : std::min(slot + 1, schedule.lastSlot());
    const Flicks duration = schedule[following + 1].start - schedule[following].start;
    const bool plain = (wraps ? clip.schedule.loops() : slot < schedule.lastSlot()) && duration <= Flicks(maxCountdown);
    const NextFrame next{first + static_cast<std::uint32_t>(following),
                         plain ? static_cast<std::int32_t>(duration.count()) : 0};
    slots_.push_back({id, schedule[slot].frame});
    plainPoses_.push_back(poseOf(*descriptor_, id, schedule[slot].frame));
    nextFrames_.push_back(next);
    nextFramesWithoutEvents_.push_back(wraps || schedule[following].hasEvents ? NextFrame{} : next);
  }
}

Player Crowd::unpack(std::size_t sprite) const {
  const std::uint32_t packed = slotAndFlags_[sprite];
  const Extra extra = extras_[sprite];
  Player player;
  player.descriptor_ = descriptor_;
  player.clip_ = slotOf(sprite).clip;
  const ClipEntry& entry = clips_[static_cast<std::size_t>(player.clip_)];
  player.clipHash_ = entry.hash;
  player.slot_ = static_cast<int>((packed & slotMask) - entry.firstSlot);
  player.flags_.justStarted = player.flags_.frameEventsPending = (packed & FrameEventsPending) != 0;
  player.flags_.finished = (packed & Finished) != 0;
  player.flags_.released = (packed & Released) != 0;
  player.flags_.spansInterrupted = (packed & SpansInterrupted) != 0;
  player.flags_.spansOutOfDate = true;
  if (extra.openSpans != 0) {
    const auto slot = static_cast<std::uint32_t>(extra.openSpans - 1);
    const ClipId owner = slots_[slot].clip;
    player.setOpenSpans(owner, static_cast<int>(slot - clips_[static_cast<std::size_t>(owner)].firstSlot));
  }
  const Schedule& schedule = player.activeSchedule();
  const std::int64_t extraCountdowns =
      static_cast<std::int64_t>(extra.extraCountdowns) + ((packed & Controlled) != 0 ? 1 : 0);
  const Flicks left(player.finished() ? 0 : extraCountdowns * maxCountdown + countdowns_[sprite]);
  player.timeAtChange_ =
      schedule[player.slot_ + 1].start - left + static_cast<std::int64_t>(extra.cycle) * schedule.cycle;
  return player;
}

void Crowd::pack(std::size_t sprite, Player player, bool controlled) {
  const auto firstSlot = [&](ClipId clip) { return clips_[static_cast<std::size_t>(clip)].firstSlot; };
  const auto flags = player.flags_;
  const auto flag = [](bool on, Flag which) { return on ? which : 0U; };
  const std::int64_t left = flags.finished ? maxCountdown : player.timeToNextFrame().count();
  const std::int64_t extraCountdowns = (left - 1) / maxCountdown;
  const std::uint32_t openSpans =
      player.openSpanClip_ == ClipId::None ? 0 : firstSlot(player.openSpanClip_) + flags.openSpanFrame + 1;
  countdowns_[sprite] = static_cast<std::int32_t>(left - (extraCountdowns + (controlled ? 1 : 0)) * maxCountdown);
  extras_[sprite] = {static_cast<std::uint64_t>(player.activeSchedule().cycleAt(player.time())) & 0x7FFFFFU,
                     static_cast<std::uint64_t>(extraCountdowns) & 0x1FFFFU, openSpans & slotMask};
  slotAndFlags_[sprite] = (firstSlot(player.clip_) + static_cast<std::uint32_t>(player.slot_)) |
                          flag(controlled, Controlled) | flag(flags.frameEventsPending, FrameEventsPending) |
                          flag(flags.finished, Finished) | flag(flags.released, Released) |
                          flag(flags.spansInterrupted && openSpans != 0, SpansInterrupted) |
                          flag(extraCountdowns != 0 || openSpans != 0, HasExtra);
}

std::optional<std::size_t> Crowd::add(ClipId clip) {
  Player player;
  player.descriptor_ = descriptor_;
  if ((lastRemoved_ == 0 && size_ == capacity()) || !player.play(clip)) return std::nullopt;
  const std::size_t sprite = lastRemoved_ != 0 ? lastRemoved_ - 1 : size_++;
  if (lastRemoved_ != 0)
    lastRemoved_ = static_cast<std::size_t>(extras_[sprite].cycle) << 17 | extras_[sprite].extraCountdowns;
  pack(sprite, player, true);
  return sprite;
}

bool Crowd::remove(std::size_t sprite, Events onEvent) {
  if (!contains(sprite)) return false;
  Player player = unpack(sprite);
  const std::uint64_t before = std::exchange(lastRemoved_, sprite + 1);
  slotAndFlags_[sprite] = Removed;
  countdowns_[sprite] = maxCountdown;
  extras_[sprite] = {before >> 17 & 0x7FFFFFU, before & 0x1FFFFU, 0};
  player.stop();
  player.endInterruptedSpans([&](const Event& event) { onEvent(sprite, event); });
  return true;
}

bool Crowd::control(std::size_t sprite, Callback<Player&> change) {
  if (!contains(sprite)) return false;
  Player player = unpack(sprite);
  change(player);
  pack(sprite, player, true);
  return true;
}

bool Crowd::play(std::size_t sprite, ClipId clip) {
  if (!contains(sprite) || !unpack(sprite).canPlay(clip)) return false;
  return clip == slotOf(sprite).clip || control(sprite, [&](Player& player) { player.play(clip); });
}

bool Crowd::restart(std::size_t sprite) {
  return control(sprite, [](Player& player) { player.restart(); });
}

bool Crowd::release(std::size_t sprite) {
  if (contains(sprite)) slotAndFlags_[sprite] |= Released;
  return contains(sprite);
}

bool Crowd::seek(std::size_t sprite, Flicks time) {
  return control(sprite, [&](Player& player) { player.seek(time); });
}

Player Crowd::player(std::size_t sprite) const { return contains(sprite) ? unpack(sprite) : Player(); }

/// Returns whether to report the sprite as changed.
bool Crowd::advanceAsPlayer(std::size_t sprite, Flicks step, Events onEvent) {
  if (!contains(sprite)) {
    countdowns_[sprite] = maxCountdown;
    return false;
  }
  const ClipSlot before = slotOf(sprite);
  bool controlled = (slotAndFlags_[sprite] & Controlled) != 0;
  Player player = unpack(sprite);
  // A handler may read or control this sprite, so it is packed before each event, and unpacked again if it changed.
  const auto forwardEvent = [&](const Event& event) {
    if (player.clip() == ClipId::None) return onEvent(sprite, event);
    pack(sprite, player, false);
    const std::uint32_t packed = slotAndFlags_[sprite];
    onEvent(sprite, event);
    if (slotAndFlags_[sprite] == packed) return;
    controlled = controlled || (slotAndFlags_[sprite] & Controlled) != 0;
    player = this->player(sprite);
  };
  player.runStep(step, onEvent ? Handler(forwardEvent) : Handler());
  if (player.clip() == ClipId::None) return false;
  pack(sprite, player, player.flags_.frameEventsPending);
  return controlled || player.clip() != before.clip || player.frame() != before.frame;
}

}  // namespace flipbook
