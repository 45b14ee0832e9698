#include "editor/playground/live_machine.hpp"

namespace fb {
namespace {

template <class Test>
auto whileRunning(const Playground& playground, Test test) {
  const flipbook::LargeMachine* machine = playground.machine();
  return machine ? std::optional(test(*machine)) : std::nullopt;
}

template <class Id>
Id idAt(const std::vector<Id>& ids, int index) {
  return index >= 0 && index < std::ssize(ids) ? ids[index] : Id::None;
}

/// A transition may be baked as several copies. The one that leaves the current state is the one that counts.
const flipbook::Transition* bakedTransition(const Baked& baked, const flipbook::LargeMachine* machine,
                                            TransitionId id) {
  const flipbook::Transition* found = nullptr;
  for (std::size_t i = 0; machine != nullptr && i < baked.transitions.size(); ++i) {
    const flipbook::Transition& copy = baked.descriptor.machine.transitions[i];
    if (baked.transitions[i] == id && (found == nullptr || copy.leaves(machine->state()))) found = &copy;
  }
  return found;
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
  const flipbook::Transition* found = bakedTransition(baked, playground.machine(), transition);
  if (found == nullptr) return std::nullopt;
  return whileRunning(playground, [&](const auto& machine) { return machine.status(*found); });
}

std::optional<bool> LiveMachine::conditionHolds(TransitionId transition, std::size_t index) const {
  const flipbook::Transition* found = bakedTransition(baked, playground.machine(), transition);
  if (found == nullptr || index >= found->when.size()) return std::nullopt;
  // A releasing transition that has won counts as holding, even once a condition of it no longer does.
  return whileRunning(playground, [&](const auto& machine) {
    return machine.status(*found).when || machine.holds(found->when[index]);
  });
}

}  // namespace fb
