// A machine's current state.
#include <flipbook/machine.hpp>

#include "lookup.hpp"
#include "machine_parameters.hpp"

namespace flipbook {

static_assert(std::is_trivially_copyable_v<Machine> && std::is_trivially_copyable_v<LargeMachine>);

const Graph& AnyMachine::emptyGraph() {
  static const Graph none;
  return none;
}

std::string_view AnyMachine::stateName() const {
  return state_ != StateId::None ? find(state_)->name : std::string_view();
}

bool AnyMachine::enter(StateId state) {
  if (find(state) == nullptr) return false;
  enterState(state, Player::KeepPhase::No);
  return true;
}

void AnyMachine::enterState(StateId state, Player::KeepPhase keepPhase) {
  state_ = find(state) != nullptr ? state : StateId::None;
  stateHash_ = hashName(stateName());
  timeInState_ = {};
  unplayedClipTime_ = 0;
  pendingTransition_ = -1;
  atCycleEnd_ = false;
  stateEventsPending_ = true;
  updateClip(keepPhase);
}

void AnyMachine::StateName::assign(std::string_view name) {
  std::size_t size = std::min(name.size(), capacity);
  const auto isInsideCharacter = [&] { return (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80U; };
  while (size > 0 && size < name.size() && isInsideCharacter()) --size;
  bytes_[name.copy(bytes_.data(), size)] = 0;
  size_ = static_cast<std::uint8_t>(size);
}

/// A reload may take the state away before its `Exit`, so its name is copied now.
void AnyMachine::setReportedState(StateId state) {
  const State* found = find(state);
  reportedState_ = state;
  reportedStateIsGone_ = false;
  if (found == nullptr) return;
  reportedHash_ = state == state_ ? stateHash_ : hashName(found->name);
  reportedName_.assign(found->name);
}

void AnyMachine::rebindReportedState() {
  if (reportedState_ == StateId::None) return;
  reportedState_ = findByNameHash(graph().states, reportedState_, reportedHash_);
  if (find(reportedState_) != nullptr) return;
  reportedState_ = StateId::None;
  reportedStateIsGone_ = true;
  goneName_ = reportedName_;
}

/// Transitions have no names, so after a reload the pending one is recognised by the state that it leads to.
void AnyMachine::rebindPendingTransition() {
  const auto& all = graph().transitions;
  const auto isSameTransition = [&](const Transition& each) {
    const State* target = find(each.to);
    return each.release && each.leaves(state_) && target != nullptr && hashName(target->name) == pendingTargetHash_;
  };
  const Transition* old = elementAt(all, pendingTransition_);
  if (pendingTransition_ < 0 || (old != nullptr && isSameTransition(*old))) return;
  const auto found = std::find_if(all.begin(), all.end(), isSameTransition);
  pendingTransition_ = found != all.end() ? static_cast<int>(found - all.begin()) : -1;
}

/// Goes on in a state whose clip and transitions may have changed.
void AnyMachine::carryOnInState() {
  rebindPendingTransition();
  updateClip(Player::KeepPhase::InClip);
  // A clip that replaces one which is gone must also finish, or the pending transition would wait for ever.
  if (pendingTransition_ >= 0) player_.release();
}

bool AnyMachine::rebind(const Descriptor& descriptor) {
  player_.rebind(descriptor);
  noteChange();
  Parameters(*this).rebind();
  state_ = findByNameHash(graph().states, state_, stateHash_);
  const bool found = find(state_) != nullptr;
  const Transition* last = elementAt(graph().transitions, lastTransition_);
  if (!found || last == nullptr || last->to != state_) lastTransition_ = -1;
  rebindReportedState();
  if (found) {
    carryOnInState();
  } else {
    enterState(find(graph().start) != nullptr ? graph().start : StateId{0}, Player::KeepPhase::No);
  }
  return found;
}

}  // namespace flipbook
