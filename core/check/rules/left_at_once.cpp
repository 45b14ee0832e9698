// Finds a state that a trigger enters, but that a transition from any state leaves before it can show.
#include <fmt/format.h>

#include <map>

#include "check/rule_parts/instant_exits.hpp"
#include "check/rules/table.hpp"
#include "edits/machine_edits.hpp"

namespace fb {
namespace {

/// Holds the state until its clip ends, and puts its own transitions above the one from any state.
Warning::Fix playThrough(StateId state, StateId then) {
  return {"Let it play through", [=](Project& project) {
            if (!project.machine->findState(state) || !project.machine->findState(then)) return;
            const auto isOwnExit = [&](const Transition& each) {
              return !each.from.empty() && each.leaves(state) && each.to != state;
            };
            if (std::ranges::none_of(project.machine->transitions, isOwnExit))
              addTransition(project, {.from = {state}, .to = then, .atEnd = true});
            setStay(project, state, true);
            const std::vector<Transition> all = project.machine->transitions;
            const auto isOnTrigger = [&](const Condition& condition) {
              return project.machine->findParameter(condition.parameter)->type == ParameterType::Trigger;
            };
            const auto catchAll = std::ranges::find_if(all, [&](const Transition& each) {
              return each.from.empty() && std::ranges::none_of(each.when, isOnTrigger);
            });
            for (auto each = catchAll; each != all.end(); ++each) {
              if (each->from == std::vector{state}) moveTransition(project, each->id, catchAll->id);
            }
          }};
}

Warning leftAtOnce(const CheckInput& input, flipbook::StateId state, flipbook::StateId then) {
  return {fmt::format(R"("{}" never shows: as soon as it is entered, the transition from any state to "{}" leaves it.)",
                      input.nameOf(state), input.nameOf(then)),
          {.state = input.idOf(state)},
          playThrough(input.idOf(state), input.idOf(then))};
}

}  // namespace

void findStatesLeftAtOnce(const CheckInput& input, Warnings& found) {
  if (!input.canJudgeMachine()) return;
  const flipbook::Graph& graph = input.graph();
  // For each state, the first transition that enters it on a trigger.
  std::map<flipbook::StateId, const flipbook::Transition*> entries;
  for (const flipbook::Transition& transition : graph.transitions) {
    if (graph.testsTrigger(transition)) entries.try_emplace(transition.to, &transition);
  }
  if (entries.empty()) return;

  // Some values may cut a state short on purpose, as running does a taunt. So each state is judged only once, with the
  // first values that let it be entered. Those are the defaults if they do.
  const ParameterSamples samples(graph);
  std::vector<std::pair<int, flipbook::StateId>> trials;
  for (const auto& [state, transition] : entries) {
    if (const auto sample = samples.meeting(*transition).lowest()) trials.emplace_back(*sample, state);
  }
  std::ranges::sort(trials);
  const InstantExits exits(input.baked.descriptor, samples);
  for (const auto& [sample, state] : trials) {
    const flipbook::Transition* exit = exits.of(state, sample);
    if (exit != nullptr && !exit->from && exit->to != state) found.push_back(leftAtOnce(input, state, exit->to));
  }
}

}  // namespace fb
