// A player's calls.
#include "shared_calls.hpp"

using namespace flipbook;
using namespace flipbook::c;

namespace {

/// Calls one of `Player`'s getters. A stale handle gives 0 or false.
template <class Result>
Result readPlayer(Handle handle, Result (Player::*get)() const) {
  const Player* player = lookUpPlayhead(handle).player;
  return player != nullptr ? (player->*get)() : Result{};
}

}  // namespace

flipbook_player flipbook_player_create(flipbook_descriptor descriptor) { return create<PlayerObject>(descriptor); }
void flipbook_player_destroy(flipbook_player player) { destroy<PlayerObject>(player); }

bool flipbook_player_is_valid(flipbook_player player) {
  if (HandleTable::kindOf(player) != Kind::MachinePlayer) return handles.find(player, Kind::Player) != nullptr;
  return flipbook_machine_is_valid(HandleTable::withKind(player, Kind::Machine));
}

flipbook_descriptor flipbook_player_descriptor(flipbook_player player) {
  const DescriptorObject* owner = lookUpPlayhead(player).owner;
  return owner != nullptr ? owner->handle : 0;
}

bool flipbook_player_play(flipbook_player player, const char* clip) {
  return controlByName<PlayerObject>(player, "clip", clip, [](Player& core, auto name) { return core.play(name); });
}

bool flipbook_player_play_id(flipbook_player player, int32_t clip) {
  return controlById<PlayerObject>(player, "clip", [&](Player& core) { return core.play(ClipId{clip}); });
}

bool flipbook_player_queue(flipbook_player player, const char* clip) {
  return controlByName<PlayerObject>(player, "clip", clip, [](Player& core, auto name) { return core.queue(name); });
}

bool flipbook_player_queue_id(flipbook_player player, int32_t clip) {
  return controlById<PlayerObject>(player, "clip", [&](Player& core) { return core.queue(ClipId{clip}); });
}

bool flipbook_player_restart(flipbook_player player) {
  return control<PlayerObject>(player, [](Player& core) { core.restart(); });
}

bool flipbook_player_release(flipbook_player player) {
  return control<PlayerObject>(player, [](Player& core) { core.release(); });
}

bool flipbook_player_seek(flipbook_player player, flipbook_flicks time) {
  return control<PlayerObject>(player, [&](Player& core) { core.seek(Flicks(time)); });
}

bool flipbook_player_seek_frame(flipbook_player player, int32_t frame) {
  return control<PlayerObject>(player, [&](Player& core) { core.seekFrame(frame); });
}

bool flipbook_player_set_paused(flipbook_player player, bool paused) {
  return control<PlayerObject>(player, [&](Player& core) { core.setPaused(paused); });
}

bool flipbook_player_set_speed(flipbook_player player, double speed) {
  return control<PlayerObject>(player, [&](Player& core) { core.setSpeed(speed); });
}

bool flipbook_player_set_flip(flipbook_player player, bool x, bool y) {
  return control<PlayerObject>(player, [&](Player& core) { core.setFlip(x, y); });
}

bool flipbook_player_set_skin(flipbook_player player, const char* skin) {
  return controlByName<PlayerObject>(player, "skin", skin, [](Player& core, auto name) { return core.setSkin(name); });
}

bool flipbook_player_advance(flipbook_player player, double seconds) {
  return takeStep<PlayerObject>(player, fromSeconds(seconds));
}

bool flipbook_player_advance_flicks(flipbook_player player, flipbook_flicks step) {
  return takeStep<PlayerObject>(player, Flicks(step));
}

int32_t flipbook_player_event_count(flipbook_player player) { return eventCount<PlayerObject>(player); }

bool flipbook_player_event(flipbook_player player, int32_t index, flipbook_event* out) {
  return giveEvent<PlayerObject>(player, index, out);
}

bool flipbook_player_enable_events(flipbook_player player, bool enabled) {
  return enableEvents<PlayerObject>(player, enabled);
}

bool flipbook_player_pose(flipbook_player player, flipbook_pose* out) { return givePose(lookUpPlayhead(player), out); }

int32_t flipbook_player_clip(flipbook_player player) {
  const Player* found = lookUpPlayhead(player).player;
  return found != nullptr ? numberOf(found->clip()) : FLIPBOOK_NONE;
}

int32_t flipbook_player_skin(flipbook_player player) {
  const Player* found = lookUpPlayhead(player).player;
  return found != nullptr ? numberOf(found->skin()) : FLIPBOOK_NONE;
}

const char* flipbook_player_clip_name(flipbook_player player) {
  const auto [found, owner] = lookUpPlayhead(player);
  const Clip* clip = found != nullptr ? owner->content.clip(found->clip()) : nullptr;
  return clip != nullptr ? owner->strings.toC(clip->name) : "";
}

int32_t flipbook_player_frame(flipbook_player player) { return readPlayer(player, &Player::frame); }
flipbook_flicks flipbook_player_time(flipbook_player player) { return readPlayer(player, &Player::time).count(); }
flipbook_flicks flipbook_player_time_in_frame(flipbook_player player) {
  return readPlayer(player, &Player::timeInFrame).count();
}
flipbook_flicks flipbook_player_duration(flipbook_player player) {
  return readPlayer(player, &Player::duration).count();
}
double flipbook_player_progress(flipbook_player player) { return readPlayer(player, &Player::progress); }
bool flipbook_player_finished(flipbook_player player) { return readPlayer(player, &Player::finished); }
bool flipbook_player_released(flipbook_player player) { return readPlayer(player, &Player::released); }
bool flipbook_player_paused(flipbook_player player) { return readPlayer(player, &Player::paused); }
double flipbook_player_speed(flipbook_player player) { return readPlayer(player, &Player::speed); }
bool flipbook_player_flip_x(flipbook_player player) { return readPlayer(player, &Player::flipX); }
bool flipbook_player_flip_y(flipbook_player player) { return readPlayer(player, &Player::flipY); }

size_t flipbook_player_save(flipbook_player player, void* bytes, size_t capacity) {
  const Player* found = lookUpPlayhead(player).player;
  return found != nullptr ? saveTo(*found, bytes, capacity) : 0;
}

bool flipbook_player_restore(flipbook_player player, const void* bytes, size_t size, int32_t* problem) {
  return restoreFrom<PlayerObject>(player, bytes, size, problem);
}

bool flipbook_player_copy(flipbook_player player, flipbook_player from) {
  const auto [other, owner] = lookUpPlayhead(from);
  return other != nullptr && becomeCopy<PlayerObject>(player, *other, *owner);
}

bool flipbook_player_rebind(flipbook_player player, flipbook_descriptor descriptor) {
  return rebindTo<PlayerObject>(player, descriptor, "the player's clip");
}
