// Moves a player's time on, from one thing that must be reported to the next.
#include <flipbook/player.hpp>

#include <algorithm>
#include <cstdlib>

namespace flipbook {
namespace {

/// Frame changes that one step reports: over an hour of frames of 1 ms. The rest of the step passes in silence.
constexpr int maxChanges = 4'000'000;
/// The same for the events of those frames, which may be many each.
constexpr std::int64_t maxEventWork = 32'000'000;
/// Handlers that keep starting clips at one instant would never let the step end.
constexpr int maxStartsAtOnce = 64;

/// How long a countdown may run, given the time until the next frame.
std::uint32_t calmFor(Flicks gap) {
  return static_cast<std::uint32_t>(std::min<std::int64_t>(gap.count(), UINT32_MAX));
}

}  // namespace

/// A handler may change the player in any way, so nothing about it is remembered across an event.
class Player::Trip {
 public:
  Trip(Player& player, Handler onEvent) : player_(player), onEvent_(onEvent) {}

  void run(Flicks step) {
    player_.wake();
    player_.state_.fresh = false;
    step = std::clamp(step, Flicks(0), longestTime);
    rest_ = toClipTime(step);
    while (player_.clip_ != ClipId::None && !player_.state_.paused) {
      const std::int32_t speed = player_.speed_;
      if (!proceed()) return;
      player_.wake();
      if (player_.speed_ == speed) continue;
      // A handler has changed the speed, which holds for the rest of the step.
      if (speed == 0) {
        rest_ = changes_ == 0 ? toClipTime(step) : Flicks(0);
      } else {
        rest_ = roundToFlicks(static_cast<double>(rest_.count()) * std::abs(player_.speed_) / std::abs(speed));
      }
    }
  }

 private:
  const Schedule& schedule() const { return player_.plan(); }
  bool backwards() const { return player_.state_.backwards; }
  bool visitsFrames() const { return onEvent_ && schedule().hasEvents; }

  /// Exact: what is less than a flick is carried to the next step. The step is split so that no product overflows.
  Flicks toClipTime(Flicks step) {
    const std::int64_t speed = std::abs(player_.speed_);
    if (speed == normalSpeed) return step;
    const std::int64_t whole = step.count() / normalSpeed;
    if (toMilliseconds(Flicks(whole)) * static_cast<double>(speed) > toMilliseconds(longestTime)) return longestTime;
    const std::int64_t part = step.count() % normalSpeed * speed + player_.state_.carry;
    player_.state_.carry = static_cast<std::uint32_t>(part % normalSpeed) & 0xFFFFFU;
    return Flicks(whole * speed + part / normalSpeed);
  }

  /// Does the next thing that is due; false once there is none.
  bool proceed() {
    if (!onEvent_) player_.state_.unreported = true;
    if (player_.state_.entering || (onEvent_ && player_.state_.unreported)) return enterFrame();
    if (player_.state_.finished) return startQueued();

    Flicks gap = gapToNextFrame();
    if (rest_ >= gap && changes_ > 0 && !visitsFrames()) {
      leapWithinCycle();
      gap = gapToNextFrame();
    }
    if (rest_ < gap) {
      settle(gap);
      return false;
    }
    move(gap);
    starts_ = 0;
    if (++changes_ > maxChanges || eventWork_ > maxEventWork) onEvent_ = {};
    backwards() ? crossBackwards() : crossForwards();
    return true;
  }

  Flicks gapToNextFrame() const {
    const Flicks now = schedule().local(player_.time_);
    return backwards() ? now - schedule()[player_.slot_].start + Flicks(1) : schedule()[player_.slot_ + 1].start - now;
  }

  void move(Flicks distance) {
    player_.time_ += backwards() ? -distance : distance;
    rest_ -= distance;
  }

  /// Ends the trip inside the frame, and lets the next steps merely count down.
  void settle(Flicks gap) {
    const Flicks left = gap - rest_;
    move(rest_);
    if (player_.speed_ != normalSpeed) return;
    player_.calm_ = calmFor(left);
    player_.time_ += Flicks(player_.calm_);
  }

  /// Passes over frames that have nothing to report, as far as the cycle's edge.
  void leapWithinCycle() {
    const Schedule& plan = schedule();
    const Flicks now = plan.local(player_.time_);
    const Flicks behind = now >= plan.intro ? now - plan.intro : now;
    const Flicks ahead = std::max(plan.intro + plan.cycle - Flicks(1) - now, Flicks(0));
    move(std::min(rest_, backwards() ? behind : ahead));
    player_.slot_ = plan.slotAt(plan.local(player_.time_));
  }

  void crossForwards() {
    const std::optional<Event::Kind> edge = player_.crossForwards();
    if (edge == Event::Kind::Finished) return finishAt(player_.time_);
    edge ? loopTo(player_.slot_) : goTo(player_.slot_);
  }

  void crossBackwards() {
    const Schedule& plan = schedule();
    const bool atCycleEdge = player_.slot_ == plan.cycleBegin;
    if (plan.loops() ? atCycleEdge || player_.slot_ == 0 : atCycleEdge && player_.time_ >= plan.intro) {
      if (plan.loops()) player_.time_ = plan.length - Flicks(1);
      loopTo(plan.cycleEnd - 1);
    } else if (player_.slot_ == 0) {
      finishAt(Flicks(0));
    } else {
      goTo(player_.slot_ - 1);
    }
  }

  void goTo(int slot) {
    player_.slot_ = slot;
    player_.state_.entering = visitsFrames();
  }

  void loopTo(int slot) {
    goTo(slot);
    const bool handsOver = schedule().loops() && player_.queued_ != ClipId::None;
    Event looped = player_.eventOfClip(Event::Kind::Looped);
    if (!handsOver) looped.count += skipCycles();
    onEvent_(looped);
    if (handsOver) startQueued();
    hasLooped_ = true;
  }

  /// Passes over whole cycles that have nothing to report, and says how many. A handler always sees a step's first
  /// loop on its own, so that it can start a clip there.
  std::int64_t skipCycles() {
    const Schedule& plan = schedule();
    if (onEvent_ && (plan.hasEvents || !hasLooped_)) return 0;
    std::int64_t count = rest_ / plan.cycle;
    if (!plan.loops()) {
      const std::int64_t cycle = plan.cycleAt(player_.time_);
      count = std::min(count, backwards() ? cycle : plan.cycles - 1 - cycle);
    }
    if (onEvent_ && count < manyLoops) return 0;
    if (plan.loops()) {
      rest_ -= count * plan.cycle;
    } else {
      move(count * plan.cycle);
    }
    return count;
  }

  void finishAt(Flicks time) {
    player_.time_ = time;
    player_.state_.finished = player_.state_.unreported = true;
    const Event finished = player_.eventOfClip(Event::Kind::Finished);
    player_.reportFrame(onEvent_);
    onEvent_(finished);
  }

  bool startQueued() {
    if (player_.queued_ == ClipId::None) return false;
    player_.start(player_.queued_);
    return true;
  }

  bool enterFrame() {
    if (++starts_ > maxStartsAtOnce) return false;
    eventWork_ += player_.reportFrame(onEvent_);
    return true;
  }

  Player& player_;
  Handler onEvent_;
  Flicks rest_{};  // Of the step, in the clip's time.
  std::int64_t eventWork_ = 0;
  int changes_ = 0, starts_ = 0;
  bool hasLooped_ = false;
};

// The short ways for nearly every frame change, at normal speed with nothing to report: on to the next frame, or
// straight to anywhere in a loop.
void Player::changeFrame(Flicks step, Handler onEvent) {
  if (calm_ > 0 && step > Flicks(0)) {
    const Schedule& plan = this->plan();
    const bool wraps = slot_ + 1 >= plan.cycleEnd;
    const int next = wraps ? plan.cycleBegin : slot_ + 1;
    const bool quiet = onEvent ? !wraps && !plan[next].hasEvents && !state_.unreported && spanClip_ == ClipId::None
                               : !wraps || (plan.loops() && queued_ == ClipId::None);
    const Flicks left = plan[next + 1].start - plan[next].start - (step - Flicks(calm_));
    if (quiet && step >= Flicks(calm_) && time_ == plan[slot_ + 1].start && left > Flicks(0) &&
        left <= Flicks(UINT32_MAX)) {
      state_.unreported = !onEvent;
      slot_ = next;
      time_ = plan[next + 1].start;
      calm_ = static_cast<std::uint32_t>(left.count());
      return;
    }
    if (!onEvent && plan.loops() && queued_ == ClipId::None) {
      const Flicks now = plan.wrapped(time() + std::min(step, longestTime));
      slot_ = plan.slotAt(now);
      calm_ = calmFor(plan[slot_ + 1].start - now);
      time_ = now + Flicks(calm_);
      state_.unreported = true;
      return;
    }
  }
  travel(step, onEvent);
}

/// Leaves a frame whose time has run out, and says if that loops or finishes the clip.
std::optional<Event::Kind> Player::crossForwards() {
  const Schedule& schedule = plan();
  if (slot_ + 1 == schedule.cycleEnd &&
      (schedule.loops() || time_ < schedule.intro + schedule.cycles * schedule.cycle)) {
    if (schedule.loops()) time_ = schedule.intro;
    slot_ = schedule.cycleBegin;
    return Event::Kind::Looped;
  }
  if (slot_ == schedule.lastSlot()) {
    state_.finished = state_.unreported = true;
    return Event::Kind::Finished;
  }
  ++slot_;
  return std::nullopt;
}

/// Moves on as far as the next frame at most, and leaves that frame's events to fire later, because a machine's
/// transitions come first. Gives the loop or the finish that it comes to.
std::optional<Event> Player::approach(Flicks step) {
  if (step == Flicks(0)) return std::nullopt;
  wake();
  const bool arrives = step == timeToNextFrame();
  time_ += step;
  const std::optional<Event::Kind> edge = arrives ? crossForwards() : std::nullopt;
  state_.fresh = false;
  state_.entering = arrives && !state_.finished;
  return edge ? std::optional(eventOfClip(*edge)) : std::nullopt;
}

void Player::travel(Flicks step, Handler onEvent) {
  if (clip_ == ClipId::None || state_.paused) return endInterruptedSpans(onEvent);
  Trip(*this, onEvent).run(step);
}

}  // namespace flipbook
