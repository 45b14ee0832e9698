// A player's controls and what it shows. Moving time on is in advance.cpp.
#include <flipbook/player.hpp>

#include <cmath>

#include "lookup.hpp"

namespace flipbook {

static_assert(std::is_trivially_copyable_v<Player>);

Player::Player(const Descriptor& descriptor) : descriptor_(&descriptor) { play(ClipId{0}); }
Player::Player(const Descriptor& descriptor, std::string_view clip) : descriptor_(&descriptor) { play(clip); }

bool Player::playable(ClipId id) const {
  const Clip* clip = descriptor_ != nullptr ? descriptor_->clip(id) : nullptr;
  return clip != nullptr && !clip->schedule.slots.empty();
}

bool Player::play(std::string_view clip) { return descriptor_ != nullptr && play(descriptor_->findClip(clip)); }

bool Player::play(ClipId clip) {
  if (!playable(clip)) return false;
  if (clip != clip_) start(clip);
  return true;
}

bool Player::queue(std::string_view clip) { return descriptor_ != nullptr && queue(descriptor_->findClip(clip)); }

bool Player::queue(ClipId clip) {
  if (!playable(clip)) return false;
  if (clip_ == ClipId::None || state_.finished) {
    start(clip);
  } else {
    queued_ = clip;
    queuedHash_ = hashName(descriptor_->clip(clip)->name);
  }
  return true;
}

void Player::start(ClipId clip) {
  clip_ = clip;
  clipHash_ = hashName(descriptor_->clip(clip)->name);
  queued_ = ClipId::None;
  restart();
}

void Player::stop() {
  clip_ = queued_ = ClipId::None;
  time_ = {};
  calm_ = 0;
  state_.finished = state_.entering = state_.released = false;
  state_.interrupted = true;
}

void Player::restart() {
  if (clip_ == ClipId::None) return;
  state_.released = false;
  state_.interrupted = true;
  rewind();
}

void Player::rewind() {
  seek(state_.backwards ? current().schedule.length - Flicks(1) : Flicks(0));
  state_.fresh = state_.entering = true;
}

void Player::seek(Flicks time) {
  if (clip_ == ClipId::None) return;
  const Schedule& schedule = plan();
  time_ = std::clamp(schedule.wrapped(time), Flicks(0), schedule.length - Flicks(state_.backwards ? 1 : 0));
  calm_ = 0;
  slot_ = schedule.slotAt(schedule.local(time_));
  state_.finished = time_ == schedule.length;
  state_.fresh = state_.entering = false;
  state_.unreported = true;
}

void Player::seekFrame(int frame) {
  if (clip_ == ClipId::None) return;
  const int count = static_cast<int>(current().frames.size());
  frame = std::clamp(frame, 0, count - 1);
  const int intro = plan().cycleBegin;
  const int bodyEnd = count - std::clamp(current().outro, 0, count - intro - 1);
  if (frame >= bodyEnd && plan().loops()) release();
  const Schedule& schedule = plan();
  if (frame >= bodyEnd) {
    return seek(schedule[schedule.lastSlot() + 1 - (count - frame)].start + (schedule.cycles - 1) * schedule.cycle);
  }
  // The body's first pass runs either in the frames' order or against it.
  const bool inOrder = schedule[frame].frame == frame;
  seek(schedule[inOrder ? frame : intro + bodyEnd - 1 - frame].start);
}

void Player::setPaused(bool paused) {
  wake();
  state_.paused = paused;
}

void Player::setSpeed(double speed) {
  wake();
  speed = std::isnan(speed) ? 0 : std::clamp<double>(speed, -limits::speed, limits::speed);
  speed_ = static_cast<std::int32_t>(std::lround(speed * normalSpeed));
  if (speed_ == 0 || (speed_ < 0) == state_.backwards) return;
  state_.backwards = speed_ < 0;
  // A clip that has not begun begins at its other end, and one that has finished has somewhere to go again.
  if (state_.fresh && clip_ != ClipId::None) {
    rewind();
  } else if (state_.finished) {
    seek(time_);
  }
}

void Player::setFlip(bool x, bool y) {
  state_.flipX = x;
  state_.flipY = y;
}

bool Player::setSkin(std::string_view skin) {
  const SkinId found = descriptor_ != nullptr && !skin.empty() ? descriptor_->findSkin(skin) : SkinId::None;
  if (found == SkinId::None && !skin.empty()) return false;
  wear(found);
  skinHash_ = hashName(skin);
  return true;
}

void Player::wear(SkinId skin) {
  const int index = static_cast<int>(skin);
  state_.skin = static_cast<std::uint32_t>(index < limits::skins ? index + 1 : 0) & 0x7FFU;
}

bool Player::rebind(const Descriptor& descriptor) {
  const Player old = *this;
  descriptor_ = &descriptor;
  wear(findAgain(descriptor.skins, skin(), skinHash_));
  findSpansAgain();
  clip_ = findAgain(descriptor.clips, clip_, clipHash_);
  queued_ = findAgain(descriptor.clips, queued_, queuedHash_);
  if (!playable(queued_)) queued_ = ClipId::None;
  if (!playable(clip_)) {
    stop();
    return false;
  }
  if (old.state_.fresh) {
    rewind();
  } else {
    seek(old.time());
    state_.entering = old.state_.entering && !state_.finished;
    if (state_.backwards) state_.finished = old.finished() && !plan().loops();
  }
  return true;
}

Pose Player::pose() const {
  return clip_ == ClipId::None ? Pose{} : poseOf(*descriptor_, clip_, frame(), flipX(), flipY(), skin());
}

int Player::frame() const { return clip_ == ClipId::None ? 0 : plan()[slot_].frame; }

Flicks Player::timeInFrame() const {
  if (clip_ == ClipId::None) return {};
  const Schedule& schedule = plan();
  return schedule.local(time()) - schedule[slot_].start;
}

Flicks Player::duration() const { return clip_ == ClipId::None ? Flicks(0) : plan().length; }

double Player::progress() const {
  return clip_ == ClipId::None ? 0 : static_cast<double>(time().count()) / static_cast<double>(duration().count());
}

}  // namespace flipbook
