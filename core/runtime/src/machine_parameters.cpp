// Sets and reads a machine's parameters, and finds them again after a reload.
#include "machine_parameters.hpp"

#include "lookup.hpp"

namespace flipbook {
namespace {

static_assert((limits::parameters & (limits::parameters - 1)) == 0, "an index fills whole bits of a hash");

/// The type is part of the hash, so that a reload does not carry a value over to a parameter of another type.
std::uint32_t hashOf(const Parameter& parameter) {
  return hashName(parameter.name) + static_cast<std::uint32_t>(parameter.type) * limits::parameters;
}

}  // namespace

bool AnyMachine::store(ParameterId parameter, double value) {
  const Parameter* found = find(parameter);
  if (found == nullptr) return false;
  if (found->type != Parameter::Type::Number) value = value != 0 ? 1 : 0;
  const Parameters stored(*this);
  const auto index = static_cast<std::size_t>(parameter);
  const bool changes = value != stored.shownValue(*found, index);
  if (found->type == Parameter::Type::Trigger && value != 0) {
    // It still holds at the very end of its `keep`, hence the extra flick.
    value = static_cast<double>(found->keep.count()) + 1;
    triggersMayHold_ = true;
  }
  if (!stored.store(index, value)) return !changes;
  if (changes) noteChange();
  return true;
}

bool AnyMachine::fire(ParameterId trigger) { return graph().isTrigger(trigger) && set(trigger, 1); }

double AnyMachine::value(ParameterId parameter) const { return Parameters(*this).valueOf(parameter); }

std::size_t AnyMachine::Parameters::sharedPlaceOf(std::size_t index) const {
  for (std::size_t place = 0; place < size_; ++place) {
    if (indexAt(place) == index && isSet(place)) return place;
  }
  return nowhere;
}

/// An unused place, or else one whose parameter is back at its first value, and so can do without.
std::size_t AnyMachine::Parameters::freePlace() const {
  for (std::size_t place = 0; place < size_; ++place) {
    if (!isSet(place)) return place;
  }
  for (std::size_t place = 0; place < size_; ++place) {
    const Parameter& parameter = machine_.graph().parameters[indexAt(place)];
    if (shownValueOf(parameter, values_[place]) == firstValueOf(parameter)) return place;
  }
  return nowhere;
}

std::size_t AnyMachine::Parameters::takePlaceFor(std::size_t index) const {
  const std::size_t place = freePlace();
  if (place == nowhere) return nowhere;
  hashes_[place] = (hashOf(machine_.graph().parameters[index]) & ~indexBits) | static_cast<std::uint32_t>(index);
  return place;
}

void AnyMachine::Parameters::rebind() const {
  struct Kept {
    std::uint32_t hash;
    double value;
  };
  std::array<Kept, limits::parameters> kept;
  std::size_t keptCount = 0;
  for (std::size_t place = 0; place < size_; ++place) {
    if (isSet(place)) kept[keptCount++] = {hashes_[place], values_[place]};
  }
  const std::uint32_t keptBits = machine_.sharesRoom_ ? ~indexBits : UINT32_MAX;

  const std::vector<Parameter>& all = machine_.graph().parameters;
  const std::size_t count = std::min<std::size_t>(all.size(), limits::parameters);
  machine_.sharesRoom_ = count > size_;
  std::fill_n(setBits_, size_ / 32, 0U);
  std::fill_n(hashes_, size_, 0U);
  for (std::size_t index = 0; index < count; ++index) {
    const std::uint32_t hash = hashOf(all[index]);
    if (!machine_.sharesRoom_) {
      hashes_[index] = hash;
      values_[index] = firstValueOf(all[index]);
    }
    for (std::size_t i = 0; i < keptCount; ++i) {
      if (((kept[i].hash ^ hash) & keptBits) == 0) store(index, kept[i].value);
    }
  }
}

}  // namespace flipbook
