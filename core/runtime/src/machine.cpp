// A machine's parameters and its current state.
#include <flipbook/machine.hpp>

#include "lookup.hpp"

namespace flipbook {
namespace {

static_assert(std::is_trivially_copyable_v<Machine>);

/// The type is part of the hash, so that a reload does not carry a value over to a parameter of another type.
std::uint32_t hashOf(const Parameter& parameter) {
  return hashName(parameter.name) + static_cast<std::uint32_t>(parameter.type);
}

}  // namespace

const Graph& Machine::graph() const {
  static const Graph none;
  return player_.descriptor_ != nullptr ? player_.descriptor_->machine : none;
}

const State* Machine::find(StateId state) const { return elementAt(graph().states, state, limits::states); }

const Parameter* Machine::find(ParameterId parameter) const {
  return elementAt(graph().parameters, parameter, maxParameters);
}

std::string_view Machine::stateName() const {
  return state_ != StateId::None ? find(state_)->name : std::string_view();
}

bool Machine::set(ParameterId parameter, double value) {
  const Parameter* found = find(parameter);
  if (found == nullptr) return false;
  if (found->type != Parameter::Type::Number) value = value != 0 ? 1 : 0;
  needsCheck_ = needsCheck_ || value != this->value(parameter);
  const auto index = static_cast<std::size_t>(parameter);
  // A trigger still holds at the very end of its `keep`, hence the extra flick.
  values_[index] =
      found->type == Parameter::Type::Trigger ? value * (static_cast<double>(found->keep.count()) + 1) : value;
  setParameterBits_ |= 1U << index;
  return true;
}

bool Machine::fire(ParameterId trigger) { return graph().isTrigger(trigger) && set(trigger, 1); }

double Machine::value(ParameterId parameter) const {
  const Parameter* found = find(parameter);
  if (found == nullptr) return 0;
  const double stored = values_[static_cast<std::size_t>(parameter)];
  return found->type == Parameter::Type::Trigger ? static_cast<double>(stored > 0) : stored;
}

bool Machine::enter(StateId state) {
  if (find(state) == nullptr) return false;
  enterState(state, Player::KeepPhase::No);
  return true;
}

void Machine::enterState(StateId state, Player::KeepPhase keepPhase) {
  state_ = find(state) != nullptr ? state : StateId::None;
  stateHash_ = hashName(stateName());
  timeInState_ = {};
  unplayedClipTime_ = 0;
  pendingTransition_ = -1;
  atCycleEnd_ = false;
  stateEventsPending_ = true;
  updateClip(keepPhase);
}

void Machine::StateName::assign(std::string_view name) {
  std::size_t size = std::min(name.size(), capacity);
  const auto isInsideCharacter = [&] { return (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80U; };
  while (size > 0 && size < name.size() && isInsideCharacter()) --size;
  bytes_[name.copy(bytes_.data(), size)] = 0;
  size_ = static_cast<std::uint8_t>(size);
}

/// A reload may take the state away before its `Exit`, so its name is copied now.
void Machine::setReportedState(StateId state) {
  const State* found = find(state);
  reportedState_ = state;
  reportedStateIsGone_ = false;
  if (found == nullptr) return;
  reportedHash_ = state == state_ ? stateHash_ : hashName(found->name);
  reportedName_.assign(found->name);
}

void Machine::rebindReportedState() {
  if (reportedState_ == StateId::None) return;
  reportedState_ = findByNameHash(graph().states, reportedState_, reportedHash_);
  if (find(reportedState_) != nullptr) return;
  reportedState_ = StateId::None;
  reportedStateIsGone_ = true;
  goneName_ = reportedName_;
}

/// Transitions have no names, so after a reload the pending one is recognised by the state that it leads to.
void Machine::rebindPendingTransition() {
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
void Machine::carryOnInState() {
  rebindPendingTransition();
  updateClip(Player::KeepPhase::InClip);
  // A clip that replaces one which is gone must also finish, or the pending transition would wait for ever.
  if (pendingTransition_ >= 0) player_.release();
}

bool Machine::rebind(const Descriptor& descriptor) {
  const Machine old = *this;
  player_.rebind(descriptor);
  setParameterBits_ = 0;
  for (std::size_t index = 0; const Parameter* parameter = find(static_cast<ParameterId>(index)); ++index) {
    parameterHashes_[index] = hashOf(*parameter);
    values_[index] = parameter->type == Parameter::Type::Trigger ? 0 : parameter->value;
    for (std::size_t oldIndex = 0; oldIndex < values_.size(); ++oldIndex) {
      if ((old.setParameterBits_ >> oldIndex & 1U) == 0 || old.parameterHashes_[oldIndex] != parameterHashes_[index])
        continue;
      values_[index] = old.values_[oldIndex];
      setParameterBits_ |= 1U << index;
    }
  }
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
