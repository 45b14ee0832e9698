// The rules of transitions: when one holds, what it then does, and which one wins.
#include <flipbook/machine.hpp>

#include "lookup.hpp"
#include "machine_parameters.hpp"

namespace flipbook {

bool Graph::isTrigger(ParameterId parameter) const {
  const Parameter* found = elementAt(parameters, parameter, limits::parameters);
  return found != nullptr && found->type == Parameter::Type::Trigger;
}

bool Graph::testsTrigger(const Transition& transition) const {
  return std::any_of(transition.when.begin(), transition.when.end(),
                     [&](const Test& condition) { return isTrigger(condition.parameter); });
}

TransitionStatus timingStatus(const Transition& transition, const MachinePosition& position) {
  TransitionStatus status;
  status.after = position.timeInState >= transition.after;
  status.atEnd = !transition.atEnd || position.finished || position.atCycleEnd;
  // A `fromFrame` beyond the clip means its last frame.
  status.fromFrame = position.finished || position.frame >= std::min(transition.fromFrame, position.frameCount - 1);
  return status;
}

TransitionEffect effectOf(const Graph& graph, const Transition& transition, const MachinePosition& position) {
  if (transition.to != position.state || transition.restart) {
    return transition.release && !position.finished ? TransitionEffect::WaitsForFinish : TransitionEffect::EntersState;
  }
  // One that holds only for a moment does not block those below it. Otherwise they would be delayed until the next
  // step, and the result would depend on the length of the steps.
  const bool momentary = transition.atEnd || graph.testsTrigger(transition);
  return momentary ? TransitionEffect::SearchGoesOn : TransitionEffect::KeepsState;
}

MachinePosition AnyMachine::position() const {
  if (player_.clip() == ClipId::None) return {state_, timeInState_, 0, 0, true, atCycleEnd_};
  const auto frameCount = static_cast<int>(player_.currentClip().frames.size());
  return {state_, timeInState_, player_.frame(), frameCount, player_.finished(), atCycleEnd_};
}

TransitionStatus AnyMachine::status(const Transition& transition) const {
  if (&transition == elementAt(graph().transitions, pendingTransition_)) return {};
  TransitionStatus parts = timingStatus(transition, position());
  parts.from = transition.leaves(state_);
  parts.when = Parameters(*this).meet(transition.when);
  return parts;
}

/// The search uses up triggers and releases loops as it goes, so it is run on a copy.
WinningTransition AnyMachine::winner() const {
  if (state_ == StateId::None) return {};
  const auto searchIn = [](auto copy) {
    std::int64_t budget = 0;
    return static_cast<AnyMachine&>(copy).applyWinner(budget);
  };
  return isLarge_ ? searchIn(static_cast<const LargeMachine&>(*this)) : searchIn(static_cast<const Machine&>(*this));
}

/// Searches the transitions from the top, and does all that the winner does except enter its state. A pending
/// transition still counts as holding, so only those above it are looked at.
WinningTransition AnyMachine::applyWinner(std::int64_t& budget) {
  const Graph& machine = graph();
  const bool wasAtCycleEnd = atCycleEnd_;
  MachinePosition now = position();
  WinningTransition found;
  int index = -1;
  for (const Transition& transition : machine.transitions) {
    if (++index == pendingTransition_) break;
    budget -= costOf(transition);
    // These are the parts of `status`, but the first that fails saves looking at the others.
    if (!transition.leaves(state_) || !timingStatus(transition, now).holds()) continue;
    if (!Parameters(*this).meet(transition.when) || find(transition.to) == nullptr) continue;
    for (const Test& condition : transition.when) {
      if (machine.isTrigger(condition.parameter)) set(condition.parameter, 0);
    }
    if (transition.release) {
      releaseFor(transition);
      now = position();
    }
    if (const TransitionEffect effect = effectOf(machine, transition, now); effect != TransitionEffect::SearchGoesOn) {
      found = {index, effect};
      break;
    }
  }
  // If a release has moved the playhead into the outro, other transitions may hold there.
  needsCheck_ = atCycleEnd_ != wasAtCycleEnd;

  if (found.effect == TransitionEffect::WaitsForFinish) {
    pendingTransition_ = found.transition;
    pendingTargetHash_ = hashName(find(elementAt(machine.transitions, found.transition)->to)->name);
  }
  if (found.effect != TransitionEffect::KeepsState || pendingTransition_ < 0) return found;
  return {pendingTransition_, now.finished ? TransitionEffect::EntersState : TransitionEffect::WaitsForFinish};
}

void AnyMachine::releaseFor(const Transition& transition) {
  player_.release();
  if (!transition.atEnd || !std::exchange(atCycleEnd_, false)) return;
  // The cycle that has just ended was the last, so go on to the outro and not round again.
  player_.seek(player_.activeSchedule().intro + player_.activeSchedule().cycle);
  player_.flags_.frameEventsPending = !player_.finished();
}

}  // namespace flipbook
