// Where a machine keeps the values of its parameters. While there is room for all, a parameter's place is its index.
// Otherwise the room is shared: a parameter takes a place when the game sets it, and until then has its first value.
#pragma once

#include <flipbook/machine.hpp>

namespace flipbook {

/// A view of a machine's room. One that is made from a const machine must only be read.
class AnyMachine::Parameters {
 public:
  static constexpr std::size_t nowhere = SIZE_MAX;

  explicit Parameters(const AnyMachine& machine) : machine_(const_cast<AnyMachine&>(machine)) {
    machine.isLarge_ ? view(static_cast<LargeMachine&>(machine_).room_) : view(static_cast<Machine&>(machine_).room_);
  }

  /// The place of the parameter with that index, or `nowhere`.
  std::size_t placeOf(std::size_t index) const { return machine_.sharesRoom_ ? sharedPlaceOf(index) : index; }
  bool isSet(std::size_t place) const { return place < size_ && (setBits_[place / 32] >> place % 32 & 1U) != 0; }
  double& operator[](std::size_t place) const { return values_[place]; }

  /// Sets what is stored for a parameter. Returns false if there is no room for it.
  bool store(std::size_t index, double value) const;
  /// Lets the triggers expire.
  void passTime(const std::vector<Parameter>& all, Flicks time) const {
    const bool shared = machine_.sharesRoom_;
    for (std::size_t place = 0; place < std::min(all.size(), size_); ++place) {
      if (all[shared ? indexAt(place) : place].type == Parameter::Type::Trigger)
        values_[place] -= static_cast<double>(time.count());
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

  AnyMachine& machine_;
  double* values_ = nullptr;
  std::uint32_t *hashes_ = nullptr, *setBits_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace flipbook
