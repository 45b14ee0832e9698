// Transitions that can never win, and states that nothing leads to.
#include <fmt/format.h>

#include <set>

#include "check/condition_logic.hpp"
#include "check/rules.hpp"
#include "edits/machine_edits.hpp"

namespace fb {
namespace {

class Precedence {
 public:
  explicit Precedence(const Machine& machine) : machine_(machine) {
    for (const Parameter& parameter : machine.parameters) values_[parameter.id] = tellingValues(machine, parameter);
  }

  bool isImpossible(const Transition& transition) const {
    return std::ranges::any_of(transition.when,
                               [&](const Condition& each) { return allowed(transition, each.parameter).empty(); });
  }

  /// The earlier transitions that hold whenever this one does.
  std::vector<const Transition*> rivalsOf(const Transition& later) const {
    std::vector<const Transition*> rivals;
    for (const Transition* earlier = machine_.transitions.data(); earlier != &later; ++earlier) {
      const bool asSoon =
          earlier->after <= later.after && earlier->fromFrame <= later.fromFrame && (later.atEnd || !earlier->atEnd);
      if (asSoon && std::ranges::all_of(earlier->when, [&](const Condition& each) { return follows(each, later); }))
        rivals.push_back(earlier);
    }
    return rivals;
  }

  /// The states from which it can be the one that wins.
  std::vector<StateId> winsFrom(const Transition& transition) const {
    std::vector<StateId> states;
    if (isImpossible(transition)) return states;
    const std::vector<const Transition*> rivals = rivalsOf(transition);
    for (const State& state : machine_.states) {
      const auto beats = [&](const Transition* rival) { return endsTheCheck(*rival, state.id); };
      if (transition.leaves(state.id) && std::ranges::none_of(rivals, beats)) states.push_back(state.id);
    }
    return states;
  }

  bool endsTheCheck(const Transition& winner, StateId state) const {
    const bool letsTheCheckGoOn =
        winner.to == state && !winner.restart && (winner.atEnd || testsTrigger(machine_, winner));
    return winner.leaves(state) && !letsTheCheckGoOn;
  }

 private:
  std::vector<double> allowed(const Transition& transition, ParameterId parameter) const {
    std::vector<double> values = values_.at(parameter);
    for (const Condition& condition : transition.when) {
      if (condition.parameter == parameter)
        std::erase_if(values, [&](double value) { return !holdsFor(condition, value); });
    }
    return values;
  }

  bool follows(const Condition& condition, const Transition& from) const {
    return std::ranges::all_of(allowed(from, condition.parameter),
                               [&](double value) { return holdsFor(condition, value); });
  }

  const Machine& machine_;
  std::map<ParameterId, std::vector<double>> values_;
};

}  // namespace

void findTransitionsThatNeverWin(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  const Machine& machine = *project.machine;
  const Precedence precedence(machine);
  const auto number = [&](const Transition& transition) { return &transition - machine.transitions.data() + 1; };
  for (const Transition& transition : machine.transitions) {
    if (!precedence.winsFrom(transition).empty()) continue;
    Finding finding{fmt::format("Transition {}, to \"{}\", can never win: ", number(transition),
                                machine.findState(transition.to)->name),
                    {.transition = transition.id}};
    if (precedence.isImpossible(transition)) {
      finding.message += "its conditions cannot hold together.";
    } else {
      const std::vector<const Transition*> rivals = precedence.rivalsOf(transition);
      const StateId source = transition.from.empty() ? machine.start : transition.from.front();
      const Transition& rival = **std::ranges::find_if(
          rivals, [&](const Transition* each) { return precedence.endsTheCheck(*each, source); });
      finding.message += fmt::format("number {} comes first, and holds whenever it does.", number(rival));
      if (rival.when != transition.when || rival.after != transition.after || rival.atEnd != transition.atEnd) {
        finding.fix = {
            fmt::format("Put it before {}", number(rival)),
            [id = transition.id, before = rival.id](Project& edited) { moveTransition(edited, id, before); }};
      }
    }
    found.push_back(std::move(finding));
  }
}

void findUnreachableStates(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  const Machine& machine = *project.machine;
  const Precedence precedence(machine);
  std::map<StateId, std::set<StateId>> exits;
  for (const Transition& transition : machine.transitions) {
    for (const StateId state : precedence.winsFrom(transition)) exits[state].insert(transition.to);
  }
  std::set<StateId> reached{machine.start};
  for (std::vector<StateId> open{machine.start}; !open.empty();) {
    const StateId state = open.back();
    open.pop_back();
    for (const StateId next : exits[state]) {
      if (reached.insert(next).second) open.push_back(next);
    }
  }
  for (const State& state : machine.states) {
    if (!reached.contains(state.id))
      found.push_back({fmt::format("Nothing leads to the state \"{}\".", state.name), {.state = state.id}});
  }
}

}  // namespace fb
