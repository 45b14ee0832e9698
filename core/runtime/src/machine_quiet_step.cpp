// Most ticks take no transition and fire no event. These shortcuts handle them without a `Step`, with the same result.
#include <flipbook/machine.hpp>

#include "machine_parameters.hpp"

namespace flipbook {

/// Returns false, and changes nothing that a game could see, if the step needs more work.
bool AnyMachine::advanceQuietly(Flicks step, bool hasHandler) {
  if (quietUntil_ == Flicks(0)) lookAhead();
  if (timeInState_ + step >= quietUntil_ || (hasHandler && player_.flags_.spansOutOfDate)) return false;
  if (!advanceClipQuietly(step, hasHandler)) return false;
  timeInState_ += step;
  return true;
}

bool AnyMachine::advanceClipQuietly(Flicks step, bool hasHandler) {
  // The player counts down only while it plays at normal speed.
  if (player_.flicksUntilChange_ == 0) {
    const std::int64_t speed = clipSpeed();
    if (speed == 0) return true;
    if (speed != Player::normalSpeed || unplayedClipTime_ >= Player::normalSpeed) {
      if (step > Flicks(UINT32_MAX)) return false;  // The product could overflow.
      const std::int64_t scaled = step.count() * speed + unplayedClipTime_;
      const Flicks played(scaled / Player::normalSpeed);
      if (played >= player_.timeToNextFrame()) return false;
      player_.timeAtChange_ += played;
      unplayedClipTime_ = scaled % Player::normalSpeed;
      return true;
    }
    player_.startCountdown();
  }
  if (step >= Flicks(player_.flicksUntilChange_))
    return !watchesFrames_ && player_.advanceIntoNextFrame(step, hasHandler, !watchesEnd_);
  player_.flicksUntilChange_ -= static_cast<std::uint32_t>(step.count());
  return true;
}

/// Sets `quietUntil_`, unless a check would do something now, or a trigger or a release needs following.
void AnyMachine::lookAhead() {
  if (stateEventsPending_ || player_.flags_.frameEventsPending || player_.flags_.justStarted) return;
  if (triggersMayHold_ || pendingTransition_ >= 0 || atCycleEnd_) return;
  Flicks until = longestTime;
  watchesFrames_ = watchesEnd_ = false;
  for (const Transition& transition : graph().transitions) {
    // Time alone does not change either of these.
    if (!transition.leaves(state_) || !Parameters(*this).meet(transition.when)) continue;
    if (transition.after > timeInState_) {
      until = std::min(until, transition.after);
      continue;
    }
    watchesFrames_ = watchesFrames_ || transition.fromFrame > 0;
    watchesEnd_ = watchesEnd_ || transition.atEnd;
    const MachinePosition now = position();
    if (!timingStatus(transition, now).holds()) continue;
    const TransitionEffect effect = effectOf(graph(), transition, now);
    if (transition.release || effect == TransitionEffect::EntersState) return;
    if (effect == TransitionEffect::KeepsState) break;
  }
  quietUntil_ = until;
}

}  // namespace flipbook
