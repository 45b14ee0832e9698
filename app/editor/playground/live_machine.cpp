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

std::optional<bool> LiveMachine::holds(const Condition& condition) const {
  return value(condition.parameter).transform([&](double actual) {
    return flipbook::Test{.op = condition.op, .value = condition.value}.holds(actual);
  });
}

std::optional<bool> LiveMachine::isInSource(const Transition& transition) const {
  return whileRunning(playground, [&](const auto& /*machine*/) { return transition.leaves(state()); });
}

std::optional<bool> LiveMachine::hasWaited(const Transition& transition) const {
  return whileRunning(playground, [&](const auto& machine) { return machine.timeInState() >= transition.after; });
}

std::optional<bool> LiveMachine::isAtEnd() const {
  return whileRunning(playground, [](const auto& machine) { return machine.player().finished(); });
}

std::optional<bool> LiveMachine::hasReachedFrame(const Transition& transition) const {
  return whileRunning(playground,
                      [&](const auto& machine) { return machine.player().frame() >= transition.fromFrame; });
}

}  // namespace fb
