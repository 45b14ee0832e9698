// States that are left at the instant they are entered.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "check/condition_logic.hpp"
#include "check/rules.hpp"
#include "edits/machine_edits.hpp"

namespace fb {
namespace {

using InstantExits = std::map<StateId, const Transition*>;

/// For each state that is left as soon as it is entered, the transition that does it.
InstantExits instantExits(const Machine& machine, const Values& values) {
  InstantExits winners;
  const auto holds = [&](const Condition& condition) { return holdsFor(condition, values.at(condition.parameter)); };
  for (const Transition& transition : machine.transitions) {
    if (transition.atEnd || transition.after > Flicks{} || transition.fromFrame > 0 ||
        !std::ranges::all_of(transition.when, holds))
      continue;
    for (const StateId state : transition.from) winners.try_emplace(state, &transition);
    if (!transition.from.empty()) continue;
    for (const State& state : machine.states) winners.try_emplace(state.id, &transition);
    break;
  }
  std::erase_if(winners, [](const auto& winner) {
    return winner.second->release || (winner.second->to == winner.first && !winner.second->restart);
  });
  return winners;
}

Finding::Fix playThrough(StateId state, StateId then) {
  return {"Let it play through", [=](Project& project) {
            if (!project.machine->findState(state) || !project.machine->findState(then)) return;
            const auto isOwnExit = [&](const Transition& each) {
              return !each.from.empty() && each.leaves(state) && each.to != state;
            };
            if (std::ranges::none_of(project.machine->transitions, isOwnExit))
              addTransition(project, {.from = {state}, .to = then, .atEnd = true});
            setHeld(project, state, true);
            const std::vector<Transition> all = project.machine->transitions;
            const auto catchAll = std::ranges::find_if(all, [&](const Transition& each) {
              return each.from.empty() && !testsTrigger(*project.machine, each);
            });
            for (auto each = catchAll; each != all.end(); ++each) {
              if (each->from == std::vector{state}) moveTransition(project, each->id, catchAll->id);
            }
          }};
}

}  // namespace

void findStatesLeftAtOnce(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  const Machine& machine = *project.machine;
  std::map<StateId, const Transition*> triggered;
  for (const Transition& transition : machine.transitions) {
    if (testsTrigger(machine, transition)) triggered.try_emplace(transition.to, &transition);
  }
  // A state that only some values cut short, as running does a taunt, is meant to be; so the plainest values decide.
  for (const Values& values : tellingCombinations(machine)) {
    const InstantExits exits = instantExits(machine, values);
    std::erase_if(triggered, [&](const auto& entry) {
      const auto& [state, way] = entry;
      const auto allows = [&](const Condition& condition) {
        return machine.findParameter(condition.parameter)->type == ParameterType::Trigger ||
               holdsFor(condition, values.at(condition.parameter));
      };
      if (!std::ranges::all_of(way->when, allows)) return false;
      const auto exit = exits.find(state);
      if (exit == exits.end() || !exit->second->from.empty() || exit->second->to == state) return true;
      found.push_back(
          {fmt::format(
               R"("{}" never shows: as soon as it is entered, the transition from any state to "{}" leaves it.)",
               machine.findState(state)->name, machine.findState(exit->second->to)->name),
           {.state = state},
           playThrough(state, exit->second->to)});
      return true;
    });
    if (triggered.empty()) return;
  }
}

void findFlicker(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  const Machine& machine = *project.machine;
  std::set<StateId> reported;
  for (const Values& values : tellingCombinations(machine)) {
    InstantExits exits = instantExits(machine, values);
    while (!exits.empty()) {
      std::vector<StateId> path{exits.begin()->first};
      while (const auto exit = exits.extract(path.back())) path.push_back(exit.mapped()->to);
      path.erase(path.begin(), std::ranges::find(path, path.back()));
      if (path.size() < 2 || !reported.insert(std::ranges::min(path)).second) continue;
      std::vector<std::string> names(path.size());
      std::ranges::transform(path, names.begin(),
                             [&](StateId state) { return '"' + machine.findState(state)->name + '"'; });
      found.push_back({fmt::format("The states flicker: {} can all happen in one instant.", fmt::join(names, " to ")),
                       {.state = std::ranges::min(path)}});
    }
  }
}

}  // namespace fb
