// Where a machine keeps the values of its parameters. While there is room for all, a parameter's place is its index.
// Otherwise the room is shared: a parameter takes a place when the game sets it, and until then has its first value.
#pragma once

#include <flipbook/machine.hpp>

namespace flipbook {

inline double firstValueOf(const Parameter& parameter) {
  return parameter.type == Parameter::Type::Trigger ? 0 : parameter.value;
}

/// What a game reads, given what is stored.
inline double shownValueOf(const Parameter& parameter, double stored) {
  return parameter.type == Parameter::Type::Trigger ? static_cast<double>(stored > 0) : stored;
}

/// A view of a machine's room. One that is made from a const machine must only be read.
class AnyMachine::Parameters {
 public:
  static constexpr std::size_t nowhere = SIZE_MAX;

  explicit Parameters(const AnyMachine& machine) : machine_(const_cast<AnyMachine&>(machine)) {
    machine.isLarge_ ? view(static_cast<LargeMachine&>(machine_).room_) : view(static_cast<Machine&>(machine_).room_);
  }

  /// The place of the parameter with that index, or `nowhere`.
  std::size_t placeOf(std::size_t index) const { return machine_.sharesRoom_ ? sharedPlaceOf(index) : index; }
  bool isSet(std::size_t place) const { return place < size_ && (setBits_[place / 32] >> (place % 32) & 1U) != 0; }
  double& operator[](std::size_t place) const { return values_[place]; }
  double shownValue(const Parameter& parameter, std::size_t index) const {
    const std::size_t place = placeOf(index);
    return place != nowhere ? shownValueOf(parameter, values_[place]) : firstValueOf(parameter);
  }
  double valueOf(ParameterId id) const {
    const Parameter* found = machine_.find(id);
    return found != nullptr ? shownValue(*found, static_cast<std::size_t>(id)) : 0;
  }
  bool meet(const std::vector<Test>& conditions) const {
    // NOLINTNEXTLINE(readability-use-anyofallof): that unrolls its loop, which is slower for one or two conditions.
    for (const Test& condition : conditions) {
      if (!condition.holds(valueOf(condition.parameter))) return false;
    }
    return true;
  }

  /// Sets what is stored for a parameter. Returns false if there is no room for it.
  bool store(std::size_t index, double value) const {
    std::size_t place = placeOf(index);
    if (place == nowhere) place = takePlaceFor(index);
    if (place == nowhere) return false;
    values_[place] = value;
    setBits_[place / 32] |= 1U << (place % 32);
    return true;
  }
  /// Lets the triggers expire.
  void passTime(const std::vector<Parameter>& all, Flicks time) const {
    if (!std::exchange(machine_.triggersMayHold_, false)) return;
    const bool shared = machine_.sharesRoom_;
    for (std::size_t place = 0; place < std::min(all.size(), size_); ++place) {
      if (all[shared ? indexAt(place) : place].type != Parameter::Type::Trigger) continue;
      values_[place] = std::max(values_[place] - static_cast<double>(time.count()), 0.0);
      if (values_[place] > 0) machine_.triggersMayHold_ = true;
    }
  }
  /// Lays the room out for the machine's descriptor, which has changed, and keeps the values that the game has set.
  void rebind() const;

 private:
  /// In shared room, these bits of a place's hash give way to its parameter's index.
  static constexpr std::uint32_t indexBits = limits::parameters - 1;

  template <std::size_t Count>
  void view(ParameterRoom<Count>& room) {
    values_ = room.values.data();
    hashes_ = room.hashes.data();
    setBits_ = room.setBits.data();
    size_ = Count;
  }
  std::size_t indexAt(std::size_t place) const { return hashes_[place] & indexBits; }
  std::size_t sharedPlaceOf(std::size_t index) const;
  std::size_t freePlace() const;
  std::size_t takePlaceFor(std::size_t index) const;

  AnyMachine& machine_;
  double* values_ = nullptr;
  std::uint32_t *hashes_ = nullptr, *setBits_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace flipbook
