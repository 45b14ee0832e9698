// A player's controls and what it shows. Moving time on is in player_step.cpp.
#include <flipbook/player.hpp>

#include <cmath>

#include "lookup.hpp"

namespace flipbook {

static_assert(std::is_trivially_copyable_v<Player>);

Player::Player(const Descriptor& descriptor) : descriptor_(&descriptor) { play(ClipId{0}); }
Player::Player(const Descriptor& descriptor, std::string_view clip) : descriptor_(&descriptor) { play(clip); }

bool Player::canPlay(ClipId id) const {
  const Clip* clip = descriptor_ != nullptr ? descriptor_->clip(id) : nullptr;
  return clip != nullptr && !clip->schedule.slots.empty();
}

bool Player::play(std::string_view clip) { return descriptor_ != nullptr && play(descriptor_->findClip(clip)); }

bool Player::play(ClipId clip) {
  if (!canPlay(clip)) return false;
  if (clip != clip_) startClip(clip);
  return true;
}

bool Player::queue(std::string_view clip) { return descriptor_ != nullptr && queue(descriptor_->findClip(clip)); }

bool Player::queue(ClipId clip) {
  if (!canPlay(clip)) return false;
  if (clip_ == ClipId::None || flags_.finished) {
    startClip(clip);
  } else {
    queuedClip_ = clip;
    queuedHash_ = hashName(descriptor_->clip(clip)->name);
  }
  return true;
}

void Player::startClip(ClipId clip) {
  clip_ = clip;
  clipHash_ = hashName(descriptor_->clip(clip)->name);
  queuedClip_ = ClipId::None;
  restart();
}

/// Leaves the player without a clip, so that it shows nothing.
void Player::stop() {
  clip_ = queuedClip_ = ClipId::None;
  timeAtChange_ = {};
  flicksUntilChange_ = 0;
  flags_.finished = flags_.frameEventsPending = flags_.released = false;
  flags_.spansInterrupted = true;
}

void Player::restart() {
  if (clip_ == ClipId::None) return;
  flags_.released = false;
  flags_.spansInterrupted = true;
  rewind();
}

/// Goes to where the clip starts, which is its end when playing backwards.
void Player::rewind() {
  seek(flags_.backwards ? currentClip().schedule.length - Flicks(1) : Flicks(0));
  flags_.justStarted = flags_.frameEventsPending = true;
}

void Player::seek(Flicks time) {
  if (clip_ == ClipId::None) return;
  const Schedule& schedule = activeSchedule();
  timeAtChange_ = std::clamp(schedule.wrapped(time), Flicks(0), schedule.length - Flicks(flags_.backwards ? 1 : 0));
  flicksUntilChange_ = 0;
  slot_ = schedule.slotAt(schedule.local(timeAtChange_));
  flags_.finished = timeAtChange_ == schedule.length;
  flags_.justStarted = flags_.frameEventsPending = false;
  flags_.spansOutOfDate = true;
}

void Player::seekFrame(int frame) {
  if (clip_ == ClipId::None) return;
  const int count = static_cast<int>(currentClip().frames.size());
  frame = std::clamp(frame, 0, count - 1);
  const int intro = activeSchedule().cycleBegin;
  const int loopEnd = count - std::clamp(currentClip().outro, 0, count - intro - 1);
  if (frame >= loopEnd && activeSchedule().loops()) release();
  const Schedule& schedule = activeSchedule();
  if (frame >= loopEnd) {
    return seek(schedule[schedule.lastSlot() + 1 - (count - frame)].start + (schedule.cycles - 1) * schedule.cycle);
  }
  // The loop's first cycle starts either in the frames' order or in reverse.
  const bool inOrder = schedule[frame].frame == frame;
  seek(schedule[inOrder ? frame : intro + loopEnd - 1 - frame].start);
}

void Player::setPaused(bool paused) {
  applyElapsedTime();
  flags_.paused = paused;
}

void Player::setSpeed(double speed) {
  applyElapsedTime();
  speed = std::isnan(speed) ? 0 : std::clamp<double>(speed, -limits::speed, limits::speed);
  speed_ = static_cast<std::int32_t>(std::lround(speed * normalSpeed));
  if (speed_ == 0 || (speed_ < 0) == flags_.backwards) return;
  flags_.backwards = speed_ < 0;
  // The direction has changed. A clip that has just started moves to its other end, and a finished one plays again.
  if (flags_.justStarted && clip_ != ClipId::None) {
    rewind();
  } else if (flags_.finished) {
    seek(timeAtChange_);
  }
}

void Player::setFlip(bool x, bool y) {
  flags_.flipX = x;
  flags_.flipY = y;
}

bool Player::setSkin(std::string_view skin) {
  const SkinId found = descriptor_ != nullptr && !skin.empty() ? descriptor_->findSkin(skin) : SkinId::None;
  if (found == SkinId::None && !skin.empty()) return false;
  setSkinId(found);
  skinHash_ = hashName(skin);
  return true;
}

void Player::setSkinId(SkinId skin) {
  const int index = static_cast<int>(skin);
  flags_.skin = static_cast<std::uint32_t>(index < limits::skins ? index + 1 : 0) & 0x7FFU;
}

bool Player::rebind(const Descriptor& descriptor) {
  const Player old = *this;
  descriptor_ = &descriptor;
  setSkinId(findByNameHash(descriptor.skins, skin(), skinHash_));
  rebindOpenSpans();
  clip_ = findByNameHash(descriptor.clips, clip_, clipHash_);
  queuedClip_ = findByNameHash(descriptor.clips, queuedClip_, queuedHash_);
  if (!canPlay(queuedClip_)) queuedClip_ = ClipId::None;
  if (!canPlay(clip_)) {
    stop();
    return false;
  }
  if (old.flags_.justStarted) {
    rewind();
  } else {
    seek(old.time());
    flags_.frameEventsPending = old.flags_.frameEventsPending && !flags_.finished;
    if (flags_.backwards) flags_.finished = old.finished() && !activeSchedule().loops();
  }
  return true;
}

Flicks Player::timeInFrame() const {
  if (clip_ == ClipId::None) return {};
  const Schedule& schedule = activeSchedule();
  return schedule.local(time()) - schedule[slot_].start;
}

Flicks Player::duration() const { return clip_ == ClipId::None ? Flicks(0) : activeSchedule().length; }

double Player::progress() const {
  return clip_ == ClipId::None ? 0 : static_cast<double>(time().count()) / static_cast<double>(duration().count());
}

}  // namespace flipbook
