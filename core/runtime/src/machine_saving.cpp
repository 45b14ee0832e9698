// Saves and restores a machine. Games keep these bytes: a change of their layout needs a new version.
#include <flipbook/machine.hpp>

#include <cmath>

#include "lookup.hpp"
#include "machine_parameters.hpp"
#include "saved_coding.hpp"

namespace flipbook {
namespace {

/// The header, the player, the machine's own fields, a name and the checksum come to less than 320 bytes.
static_assert(320 + Machine::maxParameters * 17 <= SavedBytes::capacity);
static_assert(320 + LargeMachine::maxParameters * 17 <= LargeSavedBytes::capacity);

/// One stop leaves over less than a flick of time at the highest speed, and a flick of the clip's.
constexpr std::int64_t mostUnplayedTime = (limits::speed + 1) * std::int64_t{1'000'000};

/// Transitions have no names. One is saved as the state that it leads to, and how many above it lead there too.
void writeTransition(SavedWriter& out, const Graph& graph, int index) {
  const auto transition = graph.transitions.begin() + index;
  const auto hasSameTarget = [&](const Transition& each) { return each.to == transition->to; };
  out.key(elementAt(graph.states, transition->to)->name);
  out.number(2, std::count_if(graph.transitions.begin(), transition, hasSameTarget));
}

/// Returns its target, and its index or -1.
std::pair<const State*, int> readTransition(SavedReader& in, const Graph& graph) {
  const auto target = findByKey<StateId>(graph.states, in.key());
  const State* state = elementAt(graph.states, target, limits::states);
  std::uint64_t above = in.number(2);
  for (std::size_t i = 0; state != nullptr && i < graph.transitions.size(); ++i) {
    if (graph.transitions[i].to == target && above-- == 0) return {state, static_cast<int>(i)};
  }
  return {state, -1};
}

}  // namespace

SavedBytes Machine::save() const {
  SavedBytes saved;
  SavedWriter out(saved, SavedKind::Machine);
  write(out);
  return saved;
}

LargeSavedBytes LargeMachine::save() const {
  LargeSavedBytes saved;
  SavedWriter out(saved, SavedKind::Machine);
  write(out);
  return saved;
}

void AnyMachine::write(SavedWriter& out) const {
  player_.write(out);
  const bool hasState = state_ != StateId::None, hasLast = lastTransition_ >= 0, hasPending = pendingTransition_ >= 0;
  const bool owesExit = stateEventsPending_ && (reportedState_ != StateId::None || reportedStateIsGone_);
  out.flags({hasState, hasLast, hasPending, owesExit, hasState && stateEventsPending_, facingAngle_.has_value(),
             facesLeft_, flipX_});
  out.number(1, facing_);
  out.number(1, shownSide_);
  if (facingAngle_) out.real(*facingAngle_);
  if (hasState) {
    out.key(stateName());
    out.number(8, timeInState_.count());
    out.number(4, unplayedClipTime_);
  }
  if (hasLast) writeTransition(out, graph(), lastTransition_);
  if (hasPending) writeTransition(out, graph(), pendingTransition_);
  if (owesExit) {
    const std::string_view name = (reportedStateIsGone_ ? goneName_ : reportedName_).view();
    out.key(reportedStateIsGone_ ? name : find(reportedState_)->name);
    out.number(1, name.size());
    for (const char byte : name) out.number(1, static_cast<unsigned char>(byte));
  }
  writeParameters(out);
  out.finish();
}

/// Only those that the game has set are saved, so that the others follow the descriptor.
void AnyMachine::writeParameters(SavedWriter& out) const {
  const Parameters stored(*this);
  const std::vector<Parameter>& all = graph().parameters;
  const std::size_t size = std::min<std::size_t>(all.size(), limits::parameters);
  const auto isSaved = [&](std::size_t index) {
    const std::size_t place = stored.placeOf(index);
    return stored.isSet(place) && (stored[place] > 0 || all[index].type != Parameter::Type::Trigger);
  };
  int count = 0;
  for (std::size_t index = 0; index < size; ++index) count += isSaved(index) ? 1 : 0;
  out.number(1, count);
  for (std::size_t index = 0; index < size; ++index) {
    if (!isSaved(index)) continue;
    out.key(all[index].name);
    out.number(1, all[index].type);
    out.real(stored[stored.placeOf(index)]);
  }
}

RestoreResult AnyMachine::restore(const void* bytes, std::size_t size) {
  if (player_.descriptor_ == nullptr) return {RestoreResult::Problem::NoDescriptor};
  const auto restoreInto = [&](auto& machine) {
    SavedReader in(bytes, size, SavedKind::Machine);
    std::remove_reference_t<decltype(machine)> restored(*player_.descriptor_);
    AnyMachine& common = restored;
    common.read(in);
    const RestoreResult result = in.finish();
    if (!result) return result;
    // The state may play another clip by now, just as after a reload.
    common.carryOnInState();
    machine = restored;
    return result;
  };
  return isLarge_ ? restoreInto(static_cast<LargeMachine&>(*this)) : restoreInto(static_cast<Machine&>(*this));
}

/// Fills in a machine that is new.
void AnyMachine::read(SavedReader& in) {
  const Descriptor& descriptor = *player_.descriptor_;
  player_ = {};
  player_.read(in, descriptor);
  in.require(player_.speed_ == Player::normalSpeed && !player_.paused() && player_.queuedClip_ == ClipId::None);

  const auto [hasState, hasLast, hasPending, owesExit, owesEnter, hasFaced, facesLeft, flipX] = in.flags<8>();
  in.require(hasState ? owesEnter || !owesExit : !(hasLast || hasPending || owesEnter));
  facesLeft_ = facesLeft;
  flipX_ = flipX;
  facing_ = static_cast<Facing>(in.upTo(7, 1));
  shownSide_ = static_cast<Facing>(in.upTo(7, 1));
  if (hasFaced) facingAngle_ = in.real();
  in.require(std::abs(facingAngle_.value_or(0)) <= 360);
  if (hasState) {
    state_ = findByKey<StateId>(graph().states, in.key());
    timeInState_ = Flicks(in.upTo(longestTime.count(), 8));
    unplayedClipTime_ = in.upTo(mostUnplayedTime, 4);
  }
  if (hasState ? find(state_) == nullptr : state_ != StateId::None) {
    in.refuse(RestoreResult::Problem::MissingState);
    state_ = StateId::None;
  }
  stateHash_ = hashName(stateName());
  stateEventsPending_ = owesEnter || !hasState;
  if (!stateEventsPending_) setReportedState(state_);

  if (hasLast) lastTransition_ = readTransition(in, graph()).second;
  if (hasPending) {
    // If it has moved among those with its target, `carryOnInState` finds it, from any index.
    const auto [target, index] = readTransition(in, graph());
    pendingTransition_ = target != nullptr ? std::max(index, 0) : -1;
    if (target != nullptr) pendingTargetHash_ = hashName(target->name);
  }
  if (owesExit) readOwedExit(in);
  readParameters(in);
}

void AnyMachine::readOwedExit(SavedReader& in) {
  const auto state = findByKey<StateId>(graph().states, in.key());
  std::array<char, StateName::capacity> name{};
  const auto size = static_cast<std::size_t>(in.upTo(StateName::capacity, 1));
  for (std::size_t i = 0; i < size; ++i) name[i] = static_cast<char>(in.number(1));
  if (find(state) != nullptr) return setReportedState(state);
  reportedStateIsGone_ = true;
  goneName_.assign({name.data(), size});
}

void AnyMachine::readParameters(SavedReader& in) {
  for (std::int64_t left = in.upTo(limits::parameters, 1); left > 0; --left) {
    const auto id = findByKey<ParameterId>(graph().parameters, in.key());
    const auto type = static_cast<Parameter::Type>(in.upTo(2, 1));
    const double saved = in.real();
    if (type == Parameter::Type::Bool) in.require(saved == 0 || saved == 1);
    if (type == Parameter::Type::Trigger) in.require(saved > 0);
    if (find(id) == nullptr || find(id)->type != type) continue;
    if (!set(id, saved)) {
      in.refuse(RestoreResult::Problem::NoRoom);
    } else if (type == Parameter::Type::Trigger) {
      // That has fired it for the whole of its `keep`, of which some may have passed.
      const Parameters stored(*this);
      double& timeLeft = stored[stored.placeOf(static_cast<std::size_t>(id))];
      timeLeft = std::min(timeLeft, saved);
    }
  }
}

}  // namespace flipbook
