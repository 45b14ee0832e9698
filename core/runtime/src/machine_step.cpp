// Moves a machine's time on. A step is cut into stops: the instants at which a frame ends or an `after` comes due.
// Transitions are checked at the stops, so the result does not depend on how long the steps are.
#include <flipbook/machine.hpp>

#include <bitset>
#include <cmath>

#include "lookup.hpp"
#include "machine_parameters.hpp"
#include "root_motion.hpp"

namespace flipbook {
namespace {

/// The budget keeps a huge step from hanging. Each stop and each search of the transitions costs `stopCost`. Each
/// transition, `from` entry and condition that is looked at costs 1, and so does each event.
constexpr std::int64_t stepBudget = 32'000'000, stopCost = 8;
/// Without this limit, a handler that keeps changing the state at one instant would never let time move.
constexpr int maxChecksPerInstant = 64;
/// Clip time is counted in millionths of a flick, so a longer move could overflow 64 bits.
constexpr Flicks longestMove{std::int64_t{1} << 42};

}  // namespace

/// An event handler may change the machine in any way, so the machine is read afresh after each event.
class AnyMachine::Step {
 public:
  Step(AnyMachine& machine, Handler onEvent)
      : machine_(machine), player_(machine.player_), graph_(machine.graph()), onEvent_(onEvent) {}

  void run(Flicks remaining) {
    machine_.noteChange();
    player_.applyElapsedTime();
    machine_.atCycleEnd_ = false;  // A copy that was made inside a handler may still have it set.
    resolveInstant();
    for (; payForStop(); resolveInstant()) {
      if (!moveToNextStop(remaining)) return;
    }
    // The budget has run out, so the rest of the step passes in this state, and only its moves are reported.
    passTime(remaining);
    player_.runStepWithOnlyMoves(toClipTime(remaining), onEvent_);
    player_.applyElapsedTime();  // That has started a countdown, which is right only at a speed of 1.
  }

 private:
  static constexpr std::int64_t speedScale = Player::normalSpeed;

  bool payForStop() { return (budget_ -= stopCost) >= 0; }
  bool playing() const { return player_.clip() != ClipId::None && !player_.finished(); }

  /// Scales a time of any length by the state's speed. It is multiplied in two parts to avoid overflow.
  Flicks toClipTime(Flicks time) {
    const std::int64_t rate = machine_.clipSpeed(), whole = time.count() / speedScale;
    if (rate > 0 && whole > longestTime.count() / rate) return longestTime;
    const std::int64_t part = time.count() % speedScale * rate + machine_.unplayedClipTime_;
    machine_.unplayedClipTime_ = part % speedScale;
    return Flicks(whole * rate + part / speedScale);
  }

  /// Returns false once the step is used up.
  bool moveToNextStop(Flicks& remaining) {
    Flicks untilAfter = Flicks::max();
    bool waitsForEnd = machine_.pendingTransition_ >= 0, waitsForFrame = false;
    for (const Transition& transition : graph_.transitions) {
      budget_ -= costOf(transition);
      const bool isTimed = transition.after > machine_.timeInState_ || transition.atEnd || transition.fromFrame > 0;
      if (!isTimed || !transition.leaves(machine_.state_)) continue;
      if (transition.after > machine_.timeInState_)
        untilAfter = std::min(untilAfter, transition.after - machine_.timeInState_);
      waitsForEnd = waitsForEnd || transition.atEnd;
      waitsForFrame = waitsForFrame || transition.fromFrame > 0;
    }

    Flicks time = std::min(remaining, untilAfter), played{};
    if (const std::int64_t cycles = waitsForEnd || waitsForFrame ? 0 : skippableCycles(time);
        cycles >= Player::minLoopsToMerge) {
      skipCycles(cycles, remaining, untilAfter);
      return true;
    }
    const Flicks untilNextFrame = playing() ? player_.timeToNextFrame() : Flicks::max();
    if (const std::int64_t rate = machine_.clipSpeed(); rate > 0) {
      // Find how long the clip takes to reach the next frame at this speed, rounding up to a whole flick.
      const Flicks clipDistance = std::min(untilNextFrame, longestMove);
      const std::int64_t missing =
          std::max<std::int64_t>(clipDistance.count() * speedScale - machine_.unplayedClipTime_, 0);
      time = std::min(time, Flicks((missing + rate - 1) / rate));
      machine_.unplayedClipTime_ += time.count() * rate;
      played = std::min(clipDistance, Flicks(machine_.unplayedClipTime_ / speedScale));
      machine_.unplayedClipTime_ -= played.count() * speedScale;
    }
    if (time == Flicks(0) && played == Flicks(0)) return false;
    remaining -= time;
    passTime(time);

    const std::optional<Event> loopOrFinish = player_.advanceWithinFrame(played);
    machine_.atCycleEnd_ = loopOrFinish && player_.activeSchedule().loops();
    justLooped_ = machine_.atCycleEnd_;
    machine_.needsCheck_ = time == untilAfter ||
                           (waitsForEnd && (machine_.atCycleEnd_ || (loopOrFinish && player_.finished()))) ||
                           (waitsForFrame && played == untilNextFrame);
    if (loopOrFinish && player_.finished()) player_.fireFrameEvents(onEvent_);
    if (loopOrFinish) onEvent_(*loopOrFinish);
    return true;
  }

  /// How many whole cycles fit in `time` and have no events to fire. Skipping only starts right after a `Looped` event,
  /// so that a handler has had its chance to react to that.
  std::int64_t skippableCycles(Flicks time) const {
    if (!justLooped_ || machine_.clipSpeed() != speedScale) return 0;
    const Schedule& schedule = player_.activeSchedule();
    const bool skippable = schedule.loops() && player_.time() == schedule.intro && !(onEvent_ && schedule.hasEvents);
    return skippable ? time / schedule.cycle : 0;
  }

  void skipCycles(std::int64_t cycles, Flicks& remaining, Flicks untilAfter) {
    const Flicks time = cycles * player_.activeSchedule().cycle;
    remaining -= time;
    passTime(time);
    machine_.atCycleEnd_ = true;
    player_.flags_.frameEventsPending = true;
    machine_.needsCheck_ = time == untilAfter;
    Event looped = player_.clipEvent(Event::Kind::Looped);
    looped.count = cycles;
    if (const Schedule& schedule = player_.activeSchedule(); onEvent_ && schedule.hasMoves) {
      budget_ -= schedule.cycleEnd - schedule.cycleBegin;
      // The last of these cycles ends in a frame that is entered only if no transition comes first.
      const Move skipped =
          MoveSum().add(player_.moveOfCycles(cycles)).add(player_.moveOfFrame(looped.frame), -1).total();
      player_.fireMove(skipped, onEvent_);
    }
    onEvent_(looped);
  }

  /// Counts time in the state, and lets the triggers expire. The clip is moved separately.
  void passTime(Flicks time) {
    machine_.timeInState_ = std::min(machine_.timeInState_ + time, longestTime);
    Parameters(machine_).passTime(graph_.parameters, time);
  }

  /// Does all that happens at one instant: first the transitions, then the frame's events. If a handler changes
  /// something, the transitions are checked again.
  void resolveInstant() {
    for (int round = 0; round < maxChecksPerInstant; ++round) {
      if (machine_.needsCheck_) checkTransitions();
      machine_.atCycleEnd_ = false;
      if (machine_.needsCheck_) continue;
      budget_ -= player_.fireFrameEvents(onEvent_);
      if (!machine_.needsCheck_) return;
    }
  }

  /// Takes transitions until none wins. It also stops rather than enter a state twice, which would go on for ever.
  void checkTransitions() {
    std::bitset<limits::states> entered;
    fireStateEvents();
    while (const Transition* transition = nextTransition()) {
      const auto to = static_cast<std::size_t>(transition->to);
      if (entered[to]) return;
      entered[to] = true;
      machine_.lastTransition_ = static_cast<int>(transition - graph_.transitions.data());
      machine_.enterState(transition->to, transition->keepPhase ? Player::KeepPhase::InCycle : Player::KeepPhase::No);
      fireStateEvents();
    }
  }

  /// The transition that enters a state now, if there is one.
  const Transition* nextTransition() {
    if (machine_.stateEventsPending_ || !payForStop()) return nullptr;
    const WinningTransition winner = machine_.applyWinner(budget_);
    return winner.effect == TransitionEffect::EntersState ? elementAt(graph_.transitions, winner.transition) : nullptr;
  }

  void fireStateEvents() {
    if (!machine_.stateEventsPending_) return;
    player_.endInterruptedSpans(onEvent_);
    machine_.stateEventsPending_ = justLooped_ = false;
    const StateId now = machine_.state_;
    const StateId before = machine_.reportedState_;
    const bool beforeIsGone = machine_.reportedStateIsGone_;
    machine_.setReportedState(now);
    if (beforeIsGone) onEvent_({Event::Kind::Exit, machine_.goneName_.view()});
    if (before != StateId::None) onEvent_({Event::Kind::Exit, machine_.find(before)->name});
    onEvent_({Event::Kind::Enter, machine_.find(now)->name, player_.clip(), player_.frame()});
  }

  AnyMachine& machine_;
  Player& player_;
  const Graph& graph_;
  Handler onEvent_;
  std::int64_t budget_ = stepBudget;
  bool justLooped_ = false;  ///< The last stop was the end of a cycle of this state's clip.
};

/// The state's speed in millionths, or 0 if there is nothing left to play.
std::int64_t AnyMachine::clipSpeed() const {
  const double speed = find(state_)->speed;
  if (player_.clip() == ClipId::None || player_.finished() || !(speed > 0)) return 0;
  return speed == 1 ? Player::normalSpeed : std::llround(std::min<double>(speed, limits::speed) * Player::normalSpeed);
}

void AnyMachine::advancePastCountdown(Flicks step, Handler onEvent) {
  if (state_ == StateId::None) return leaveLastState(onEvent);
  step = std::clamp(step, Flicks(0), longestTime);
  if (!advanceQuietly(step, static_cast<bool>(onEvent))) Step(*this, onEvent).run(step);
}

/// A reload may leave no states at all. What had begun must still end.
void AnyMachine::leaveLastState(Handler onEvent) {
  player_.endInterruptedSpans(onEvent);
  if (std::exchange(reportedStateIsGone_, false)) onEvent({Event::Kind::Exit, goneName_.view()});
}

}  // namespace flipbook
