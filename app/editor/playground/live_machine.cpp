#include "editor/playground/live_machine.hpp"

namespace fb {
namespace {

template <class Test>
auto whileRunning(const Playground& playground, Test test) {
  const flipbook::Machine* machine = playground.machine();
  return machine ? std::optional(test(*machine)) : std::nullopt;
}

template <class Id>
Id idAt(const std::vector<Id>& ids, int index) {
  return index >= 0 && index < std::ssize(ids) ? ids[index] : Id::None;
}

const flipbook::Transition* bakedTransition(const Baked& baked, TransitionId id) {
  const auto index = std::ranges::find(baked.transitions, id) - baked.transitions.begin();
  return index < std::ssize(baked.transitions) ? &baked.descriptor.machine.transitions[index] : nullptr;
}

}  // namespace

StateId LiveMachine::state() const {
  const auto index = whileRunning(playground, [](const auto& machine) { return static_cast<int>(machine.state()); });
  return idAt(baked.states, index.value_or(-1));
}

TransitionId LiveMachine::lastTransition() const {
  const auto index = whileRunning(playground, [](const auto& machine) { return machine.lastTransition(); });
  return idAt(baked.transitions, index.value_or(-1));
}

std::optional<double> LiveMachine::value(ParameterId parameter) const {
  const std::vector<ParameterId>& ids = baked.parameters;
  const auto index = static_cast<flipbook::ParameterId>(std::ranges::find(ids, parameter) - ids.begin());
  return whileRunning(playground, [&](const auto& machine) { return machine.value(index); });
}

std::optional<flipbook::TransitionStatus> LiveMachine::status(TransitionId transition) const {
  const flipbook::Transition* found = bakedTransition(baked, transition);
  if (found == nullptr) return std::nullopt;
  return whileRunning(playground, [&](const auto& machine) { return machine.status(*found); });
}

std::optional<bool> LiveMachine::conditionHolds(TransitionId transition, std::size_t index) const {
  const flipbook::Transition* found = bakedTransition(baked, transition);
  if (found == nullptr || index >= found->when.size()) return std::nullopt;
  // A releasing transition that has won counts as holding, even once a condition of it no longer does.
  return whileRunning(playground, [&](const auto& machine) {
    return machine.status(*found).when || machine.holds(found->when[index]);
  });
}

}  // namespace fb
