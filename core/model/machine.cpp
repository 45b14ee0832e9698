#include "model/machine.hpp"

#include "model/ids.hpp"

namespace fb {
namespace {

template <class Part, class Id>
const Part* findIn(const std::vector<Part>& parts, Id id) {
  const auto found = findById(parts, id);
  return found == parts.end() ? nullptr : &*found;
}

}  // namespace

const Parameter* Machine::findParameter(ParameterId id) const { return findIn(parameters, id); }
const State* Machine::findState(StateId id) const { return findIn(states, id); }
const Transition* Machine::findTransition(TransitionId id) const { return findIn(transitions, id); }

const Parameter* Machine::findParameter(std::string_view name) const {
  const auto found = std::ranges::find(parameters, name, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

bool Transition::leaves(StateId state) const { return from.empty() || std::ranges::find(from, state) != from.end(); }

bool Transition::isUnconditional() const { return when.empty() && after == Flicks{} && !atEnd && !fromFrame.isSet(); }

bool Transition::isStay() const { return from.size() == 1 && from.front() == to && !restart && isUnconditional(); }

}  // namespace fb
