// A crowd's sprites, packed. Whatever is not a plain hop to the next frame is done by unpacking one into a `Player`.
#include <flipbook/crowd.hpp>

#include <new>

#include "lookup.hpp"

namespace flipbook {
namespace {

const Schedule& fullestSchedule(const Clip& clip) { return clip.schedule.loops() ? clip.ending : clip.schedule; }

}  // namespace

Crowd::Crowd(const Descriptor& descriptor, std::size_t capacity, Path path) : descriptor_(&descriptor), path_(path) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    build(capacity);
  } catch (const std::bad_alloc&) {
    *this = {};
  }
#else
  build(capacity);
#endif
}

void Crowd::build(std::size_t capacity) {
  for (int id = 0; descriptor_->clip(ClipId{id}) != nullptr; ++id) addPlaces(ClipId{id});
  if (places_.size() > placeMask || capacity > std::min<std::size_t>(UINT32_MAX, rests_.max_size())) return;
  rests_.resize(capacity);
  countdowns_.resize(capacity);
  words_.resize(capacity);
}

void Crowd::addPlaces(ClipId id) {
  const Clip& clip = *descriptor_->clip(id);
  const Schedule& plan = fullestSchedule(clip);
  const auto first = static_cast<std::uint32_t>(places_.size());
  clips_.push_back({first, hashName(clip.name)});
  for (int slot = 0; slot <= plan.lastSlot(); ++slot) {
    const bool wraps = slot + 1 == plan.cycleEnd;
    const int next = wraps ? plan.cycleBegin : std::min(slot + 1, plan.lastSlot());
    const Flicks lasts = plan[next + 1].start - plan[next].start;
    const bool plain = (wraps ? clip.schedule.loops() : slot < plan.lastSlot()) && lasts <= Flicks(lap);
    const Hop hop{first + static_cast<std::uint32_t>(next), plain ? static_cast<std::int32_t>(lasts.count()) : 0};
    places_.push_back({id, plan[slot].frame});
    silentHops_.push_back(hop);
    heardHops_.push_back(wraps || plan[next].hasEvents ? Hop{} : hop);
  }
}

Player Crowd::unpack(std::size_t sprite) const {
  const std::uint32_t word = words_[sprite];
  const Rest rest = rests_[sprite];
  Player player;
  player.descriptor_ = descriptor_;
  player.clip_ = placeOf(sprite).clip;
  const ClipEntry& entry = clips_[static_cast<std::size_t>(player.clip_)];
  player.clipHash_ = entry.hash;
  player.slot_ = static_cast<int>((word & placeMask) - entry.firstPlace);
  player.state_.fresh = player.state_.entering = (word & Entering) != 0;
  player.state_.finished = (word & Finished) != 0;
  player.state_.released = (word & Released) != 0;
  player.state_.interrupted = (word & Interrupted) != 0;
  player.state_.unreported = true;
  if (rest.spans != 0) {
    const auto place = static_cast<std::uint32_t>(rest.spans - 1);
    const ClipId owner = places_[place].clip;
    player.holdSpans(owner, static_cast<int>(place - clips_[static_cast<std::size_t>(owner)].firstPlace));
  }
  const Schedule& plan = player.plan();
  const std::int64_t laps = static_cast<std::int64_t>(rest.laps) + ((word & Touched) != 0 ? 1 : 0);
  const Flicks left(player.finished() ? 0 : laps * lap + countdowns_[sprite]);
  player.time_ = plan[player.slot_ + 1].start - left + static_cast<std::int64_t>(rest.cycle) * plan.cycle;
  return player;
}

void Crowd::pack(std::size_t sprite, Player player, bool touched) {
  const auto firstPlace = [&](ClipId clip) { return clips_[static_cast<std::size_t>(clip)].firstPlace; };
  const auto state = player.state_;
  const auto flag = [](bool on, Flag which) { return on ? which : 0U; };
  const std::int64_t left = state.finished ? lap : player.timeToNextFrame().count();
  const std::int64_t laps = (left - 1) / lap;
  const std::uint32_t spans = player.spanClip_ == ClipId::None ? 0 : firstPlace(player.spanClip_) + state.spanFrame + 1;
  countdowns_[sprite] = static_cast<std::int32_t>(left - (laps + (touched ? 1 : 0)) * lap);
  rests_[sprite] = {static_cast<std::uint64_t>(player.plan().cycleAt(player.time())) & 0x7FFFFFU,
                    static_cast<std::uint64_t>(laps) & 0x1FFFFU, spans & placeMask};
  words_[sprite] = (firstPlace(player.clip_) + static_cast<std::uint32_t>(player.slot_)) | flag(touched, Touched) |
                   flag(state.entering, Entering) | flag(state.finished, Finished) | flag(state.released, Released) |
                   flag(state.interrupted && spans != 0, Interrupted) | flag(laps != 0 || spans != 0, HasRest);
}

std::optional<std::size_t> Crowd::add(ClipId clip) {
  Player player;
  player.descriptor_ = descriptor_;
  if ((lastRemoved_ == 0 && size_ == capacity()) || !player.play(clip)) return std::nullopt;
  const std::size_t sprite = lastRemoved_ != 0 ? lastRemoved_ - 1 : size_++;
  if (lastRemoved_ != 0) lastRemoved_ = static_cast<std::size_t>(rests_[sprite].cycle) << 17 | rests_[sprite].laps;
  pack(sprite, player, true);
  return sprite;
}

bool Crowd::remove(std::size_t sprite, Events onEvent) {
  if (!contains(sprite)) return false;
  Player player = unpack(sprite);
  const std::uint64_t before = std::exchange(lastRemoved_, sprite + 1);
  words_[sprite] = Removed;
  countdowns_[sprite] = lap;
  rests_[sprite] = {before >> 17 & 0x7FFFFFU, before & 0x1FFFFU, 0};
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
  if (!contains(sprite) || !unpack(sprite).playable(clip)) return false;
  return clip == placeOf(sprite).clip || control(sprite, [&](Player& player) { player.play(clip); });
}

bool Crowd::restart(std::size_t sprite) {
  return control(sprite, [](Player& player) { player.restart(); });
}

bool Crowd::release(std::size_t sprite) {
  if (contains(sprite)) words_[sprite] |= Released;
  return contains(sprite);
}

bool Crowd::seek(std::size_t sprite, Flicks time) {
  return control(sprite, [&](Player& player) { player.seek(time); });
}

Player Crowd::player(std::size_t sprite) const { return contains(sprite) ? unpack(sprite) : Player(); }

Pose Crowd::pose(std::size_t sprite, bool flipX, bool flipY, SkinId skin) const {
  return contains(sprite) ? poseOf(*descriptor_, clip(sprite), frame(sprite), flipX, flipY, skin) : Pose{};
}

/// True if the sprite has changed.
bool Crowd::advanceAlone(std::size_t sprite, Flicks step, Events onEvent) {
  if (!contains(sprite)) {
    countdowns_[sprite] = lap;
    return false;
  }
  const Place before = placeOf(sprite);
  bool touched = (words_[sprite] & Touched) != 0;
  Player player = unpack(sprite);
  // The crowd is up to date while a handler runs, and what the handler does to the sprite counts at once.
  const auto relay = [&](const Event& event) {
    if (player.clip() == ClipId::None) return onEvent(sprite, event);
    pack(sprite, player, false);
    const std::uint32_t word = words_[sprite];
    onEvent(sprite, event);
    if (words_[sprite] == word) return;
    touched = touched || (words_[sprite] & Touched) != 0;
    player = this->player(sprite);
  };
  player.travel(step, onEvent ? Handler(relay) : Handler());
  if (player.clip() == ClipId::None) return false;
  pack(sprite, player, player.state_.entering);
  return touched || player.clip() != before.clip || player.frame() != before.frame;
}

}  // namespace flipbook
