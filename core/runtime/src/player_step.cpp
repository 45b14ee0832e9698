// Moves a player's time on, and fires the events that it passes.
#include <flipbook/player.hpp>

#include <algorithm>
#include <cstdlib>

#include "root_motion.hpp"

namespace flipbook {
namespace {

/// One step fires events for at most this many frame changes, which is over an hour of 1 ms frames. After that it still
/// moves on to the right frame, but fires only one `Move`, for all the rest.
constexpr int maxFrameChanges = 4'000'000;
/// A frame may have many events, so there is also a limit on the sum of what `fireFrameEvents` returns.
constexpr std::int64_t maxEventCost = 32'000'000;
/// Without this limit, a handler that keeps starting clips at one instant would never let the step end.
constexpr int maxStartsPerInstant = 64;

/// The countdown has 32 bits, which is about 6 seconds. A longer frame takes several countdowns.
std::uint32_t countdownFor(Flicks untilNextFrame) {
  return static_cast<std::uint32_t>(std::min<std::int64_t>(untilNextFrame.count(), UINT32_MAX));
}

}  // namespace

/// An event handler may change the player in any way, so the player is read afresh after each event.
class Player::Step {
 public:
  Step(Player& player, Handler onEvent) : player_(player), onEvent_(onEvent) {}

  void run(Flicks step) {
    play(step);
    if (onSummedMove_) player_.fireMove(summedMove_.total(), onSummedMove_);
  }

  /// From here on the handler gets only the sum of the moves, as the step ends. A game would otherwise lose its place.
  void stopEvents() {
    if (onEvent_) onSummedMove_ = std::exchange(onEvent_, Handler());
  }

 private:
  void play(Flicks step) {
    player_.applyElapsedTime();
    player_.flags_.justStarted = false;
    step = std::clamp(step, Flicks(0), longestTime);
    remaining_ = toClipTime(step);
    while (player_.clip_ != ClipId::None && !player_.flags_.paused) {
      const std::int32_t speed = player_.speed_;
      if (!doNextAction()) return;
      player_.applyElapsedTime();
      if (player_.speed_ == speed) continue;
      // A handler has changed the speed, so the rest of the step is rescaled.
      if (speed == 0) {
        remaining_ = frameChanges_ == 0 ? toClipTime(step) : Flicks(0);
      } else {
        remaining_ =
            roundToFlicks(static_cast<double>(remaining_.count()) * std::abs(player_.speed_) / std::abs(speed));
      }
    }
  }

  const Schedule& activeSchedule() const { return player_.activeSchedule(); }
  bool backwards() const { return player_.flags_.backwards; }
  bool visitsEachFrame() const {
    if (onEvent_) return activeSchedule().hasEvents || activeSchedule().hasMoves;
    return onSummedMove_ && activeSchedule().hasMoves;
  }

  /// Scales a step by the speed. Fractions of a flick carry over to the next step, so no time is lost. The step is
  /// multiplied in two parts to avoid overflow.
  Flicks toClipTime(Flicks step) {
    const std::int64_t speed = std::abs(player_.speed_);
    if (speed == normalSpeed) return step;
    const std::int64_t whole = step.count() / normalSpeed;
    if (toMilliseconds(Flicks(whole)) * static_cast<double>(speed) > toMilliseconds(longestTime)) return longestTime;
    const std::int64_t part = step.count() % normalSpeed * speed + player_.flags_.speedRemainder;
    player_.flags_.speedRemainder = static_cast<std::uint32_t>(part % normalSpeed) & 0xFFFFFU;
    return Flicks(whole * speed + part / normalSpeed);
  }

  /// Fires pending events, starts the queued clip or moves to the next frame. Returns false when the step is done.
  bool doNextAction() {
    if (!onEvent_) player_.flags_.spansOutOfDate = true;
    if (player_.flags_.frameEventsPending || (onEvent_ && player_.flags_.spansOutOfDate)) return enterFrame();
    if (player_.flags_.finished) return startQueued();

    Flicks untilNextFrame = timeToFrameChange();
    if (remaining_ >= untilNextFrame && frameChanges_ > 0 && !visitsEachFrame()) {
      skipFramesInCycle();
      untilNextFrame = timeToFrameChange();
    }
    if (remaining_ < untilNextFrame) {
      stopInsideFrame(untilNextFrame);
      return false;
    }
    movePlayhead(untilNextFrame);
    startsThisInstant_ = 0;
    if (++frameChanges_ > maxFrameChanges || eventCost_ > maxEventCost) stopEvents();
    backwards() ? changeFrameBackwards() : changeFrameForwards();
    return true;
  }

  Flicks timeToFrameChange() const {
    const Flicks now = activeSchedule().local(player_.timeAtChange_);
    return backwards() ? now - activeSchedule()[player_.slot_].start + Flicks(1)
                       : activeSchedule()[player_.slot_ + 1].start - now;
  }

  void movePlayhead(Flicks distance) {
    player_.timeAtChange_ += backwards() ? -distance : distance;
    remaining_ -= distance;
  }

  /// Uses up the step inside the current frame, and starts the countdown that makes the next steps cheap.
  void stopInsideFrame(Flicks untilNextFrame) {
    const Flicks left = untilNextFrame - remaining_;
    movePlayhead(remaining_);
    if (player_.speed_ != normalSpeed) return;
    player_.flicksUntilChange_ = countdownFor(left);
    player_.timeAtChange_ += Flicks(player_.flicksUntilChange_);
  }

  /// Jumps over frames when there are no events to fire, but never past the start or end of the cycle.
  void skipFramesInCycle() {
    const Schedule& schedule = activeSchedule();
    const Flicks now = schedule.local(player_.timeAtChange_);
    const Flicks roomBehind = now >= schedule.intro ? now - schedule.intro : now;
    const Flicks roomAhead = std::max(schedule.intro + schedule.cycle - Flicks(1) - now, Flicks(0));
    movePlayhead(std::min(remaining_, backwards() ? roomBehind : roomAhead));
    player_.slot_ = schedule.slotAt(schedule.local(player_.timeAtChange_));
  }

  void changeFrameForwards() {
    const std::optional<Event::Kind> loopOrFinish = player_.goToNextSlot();
    if (loopOrFinish == Event::Kind::Finished) return finishAt(player_.timeAtChange_);
    loopOrFinish ? loopToSlot(player_.slot_) : goToSlot(player_.slot_);
  }

  void changeFrameBackwards() {
    const Schedule& schedule = activeSchedule();
    const bool atCycleStart = player_.slot_ == schedule.cycleBegin;
    if (schedule.loops() ? atCycleStart || player_.slot_ == 0
                         : atCycleStart && player_.timeAtChange_ >= schedule.intro) {
      if (schedule.loops()) player_.timeAtChange_ = schedule.length - Flicks(1);
      loopToSlot(schedule.cycleEnd - 1);
    } else if (player_.slot_ == 0) {
      finishAt(Flicks(0));
    } else {
      goToSlot(player_.slot_ - 1);
    }
  }

  void goToSlot(int slot) {
    player_.slot_ = slot;
    player_.flags_.frameEventsPending = visitsEachFrame();
  }

  void loopToSlot(int slot) {
    goToSlot(slot);
    const bool startsQueuedClip = activeSchedule().loops() && player_.queuedClip_ != ClipId::None;
    Event looped = player_.clipEvent(Event::Kind::Looped);
    if (!startsQueuedClip) looped.count += skipCycles();
    if (looped.count > 1) reportSkippedMoves(looped.count - 1);
    onEvent_(looped);
    if (startsQueuedClip) startQueued();
    hasLooped_ = true;
  }

  void reportSkippedMoves(std::int64_t cycles) {
    if (onSummedMove_) summedMove_.add(player_.moveOfCycles(cycles));
    if (onEvent_) player_.fireMove(player_.moveOfCycles(cycles), onEvent_);
  }

  /// Jumps over whole cycles when there are no frame events to fire, and returns how many. The first `Looped` of a step
  /// is never merged with others, so that a handler can start a clip at that instant.
  std::int64_t skipCycles() {
    const Schedule& schedule = activeSchedule();
    if (onEvent_ && (schedule.hasEvents || !hasLooped_)) return 0;
    std::int64_t count = remaining_ / schedule.cycle;
    if (!schedule.loops()) {
      const std::int64_t cycle = schedule.cycleAt(player_.timeAtChange_);
      count = std::min(count, backwards() ? cycle : schedule.cycles - 1 - cycle);
    }
    if (onEvent_ && count < minLoopsToMerge) return 0;
    if (schedule.loops()) {
      remaining_ -= count * schedule.cycle;
    } else {
      movePlayhead(count * schedule.cycle);
    }
    return count;
  }

  void finishAt(Flicks time) {
    player_.timeAtChange_ = time;
    player_.flags_.finished = player_.flags_.spansOutOfDate = true;
    const Event finished = player_.clipEvent(Event::Kind::Finished);
    player_.fireFrameEvents(onEvent_);
    onEvent_(finished);
  }

  bool startQueued() {
    if (player_.queuedClip_ == ClipId::None) return false;
    player_.startClip(player_.queuedClip_);
    return true;
  }

  bool enterFrame() {
    if (++startsThisInstant_ > maxStartsPerInstant) return false;
    if (onSummedMove_ && player_.flags_.frameEventsPending) summedMove_.add(player_.moveOfFrame(player_.frame()));
    eventCost_ += player_.fireFrameEvents(onEvent_);
    return true;
  }

  Player& player_;
  Handler onEvent_, onSummedMove_;
  MoveSum summedMove_;
  Flicks remaining_{};  ///< What is left of the step, already scaled by the speed.
  std::int64_t eventCost_ = 0;
  int frameChanges_ = 0, startsThisInstant_ = 0;
  bool hasLooped_ = false;
};

/// Nearly every frame change happens at normal speed with no event to fire. Two shortcuts handle those without a
/// `Step`; they give the same result.
void Player::advancePastCountdown(Flicks step, Handler onEvent) {
  if (advanceIntoNextFrame(step, static_cast<bool>(onEvent), queuedClip_ == ClipId::None)) return;
  if (onEvent || flicksUntilChange_ == 0 || step <= Flicks(0) || !activeSchedule().loops() ||
      queuedClip_ != ClipId::None)
    return runStep(step, onEvent);
  // Without a handler, any time in an endless loop can be found by division.
  const Schedule& schedule = activeSchedule();
  const Flicks now = schedule.wrapped(time() + std::min(step, longestTime));
  slot_ = schedule.slotAt(now);
  flicksUntilChange_ = countdownFor(schedule[slot_ + 1].start - now);
  timeAtChange_ = now + Flicks(flicksUntilChange_);
  flags_.spansOutOfDate = true;
}

/// Takes a step that ends inside the very next frame and has nothing to report. Returns false for any other.
bool Player::advanceIntoNextFrame(Flicks step, bool hasHandler, bool mayLoop) {
  if (flicksUntilChange_ == 0 || step < Flicks(flicksUntilChange_)) return false;
  const Schedule& schedule = activeSchedule();
  const bool wraps = slot_ + 1 >= schedule.cycleEnd;
  const int next = wraps ? schedule.cycleBegin : slot_ + 1;
  const bool hasNothingToDo =
      hasHandler ? !wraps && !schedule[next].hasEvents && !flags_.spansOutOfDate && openSpanClip_ == ClipId::None
                 : (schedule.loops() && mayLoop) || !wraps;
  const Flicks left = schedule[next + 1].start - schedule[next].start - (step - Flicks(flicksUntilChange_));
  if (!hasNothingToDo || timeAtChange_ != schedule[slot_ + 1].start || left <= Flicks(0) || left > Flicks(UINT32_MAX))
    return false;
  flags_.spansOutOfDate = !hasHandler;
  slot_ = next;
  timeAtChange_ = schedule[next + 1].start;
  flicksUntilChange_ = static_cast<std::uint32_t>(left.count());
  return true;
}

/// For a machine's player, which is playing and has no events to fire.
void Player::startCountdown() {
  applyElapsedTime();
  const std::uint32_t countdown = countdownFor(timeToNextFrame());
  timeAtChange_ += Flicks(countdown);
  flicksUntilChange_ = countdown;
}

/// Leaves a frame whose time has run out. Returns `Looped` or `Finished` if that ends a cycle or the clip.
std::optional<Event::Kind> Player::goToNextSlot() {
  const Schedule& schedule = activeSchedule();
  if (slot_ + 1 == schedule.cycleEnd &&
      (schedule.loops() || timeAtChange_ < schedule.intro + schedule.cycles * schedule.cycle)) {
    if (schedule.loops()) timeAtChange_ = schedule.intro;
    slot_ = schedule.cycleBegin;
    return Event::Kind::Looped;
  }
  if (slot_ == schedule.lastSlot()) {
    flags_.finished = flags_.spansOutOfDate = true;
    return Event::Kind::Finished;
  }
  ++slot_;
  return std::nullopt;
}

/// This is how a `Machine` moves its player. `step` must not go past the start of the next frame. Nothing fires here,
/// because the machine checks its transitions first; a `Looped` or `Finished` event is returned instead.
std::optional<Event> Player::advanceWithinFrame(Flicks step) {
  if (step == Flicks(0)) return std::nullopt;
  applyElapsedTime();
  const bool reachesNextFrame = step == timeToNextFrame();
  timeAtChange_ += step;
  const std::optional<Event::Kind> loopOrFinish = reachesNextFrame ? goToNextSlot() : std::nullopt;
  flags_.justStarted = false;
  flags_.frameEventsPending = reachesNextFrame && !flags_.finished;
  return loopOrFinish ? std::optional(clipEvent(*loopOrFinish)) : std::nullopt;
}

void Player::runStep(Flicks step, Handler onEvent) {
  if (clip_ == ClipId::None || flags_.paused) return endInterruptedSpans(onEvent);
  Step(*this, onEvent).run(step);
}

void Player::runStepWithOnlyMoves(Flicks step, Handler onEvent) {
  Step quiet(*this, onEvent);
  quiet.stopEvents();
  quiet.run(step);
}

}  // namespace flipbook
