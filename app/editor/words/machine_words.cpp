#include "editor/words/machine_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "editor/words/time_unit.hpp"
#include "model/window_frames.hpp"

namespace fb {
namespace {

bool shareASource(const Transition& a, const Transition& b) {
  return a.from.empty() || std::ranges::any_of(a.from, [&](StateId state) { return b.leaves(state); });
}

std::span<const Transition> transitionsBefore(const Machine& machine, const Transition& transition) {
  return {machine.transitions.begin(), std::ranges::find(machine.transitions, transition.id, &Transition::id)};
}

std::string describeUnconditional(const Machine& machine, const Transition& transition, Wording wording) {
  if (transition.isStay() && playsToItsEnd(machine, transition))
    return wording == Wording::Shortest ? "plays out" : "plays to its end";
  if (transition.isStay()) return wording == Wording::Full ? "later arrows cannot interrupt it" : "not interrupted";
  const auto isRival = [&](const Transition& other) { return shareASource(other, transition); };
  if (std::ranges::none_of(transitionsBefore(machine, transition), isRival)) return "at once";
  return wording == Wording::Full ? "when nothing else applies" : "otherwise";
}

std::string describeWindow(const Project& project, const Transition& transition) {
  std::vector<int> numbers;
  for (const auto& [position, states] : windowPositions(project, transition)) numbers.push_back(position + 1);
  return fmt::format("from frame {} on", fmt::join(numbers, " or "));
}

/// Names the states that those of `others` which `counts` lead to, each once.
template <class Counts>
std::string listTargets(const Machine& machine, std::span<const Transition> others, Counts counts,
                        std::string_view last = "and") {
  std::set<StateId> named;
  std::vector<std::string> names;
  for (const Transition& other : others) {
    if (counts(other) && named.insert(other.to).second) names.push_back(machine.findState(other.to)->name);
  }
  return listInWords(std::move(names), last);
}

}  // namespace

std::string describeTransition(const Project& project, const Transition& transition) {
  const Machine& machine = *project.machine;
  const std::string& to = machine.findState(transition.to)->name;
  if (transition.isStay()) {
    return playsToItsEnd(machine, transition) ? fmt::format("Stay in {} until its clip ends.", to)
                                              : fmt::format("Stay in {}, whatever the later arrows say.", to);
  }
  const std::string when = describeWhen(project, transition);
  if (transition.from == std::vector{transition.to}) {
    const char* verb = transition.release ? "let the loop play out" : "stay";
    return fmt::format("In {}, {} {}.", to, transition.restart ? "start again" : verb, when);
  }
  return fmt::format("From {}, {}go to {} {}.", describeFromStates(machine, transition),
                     transition.release ? "let the loop play out and " : "", to, when);
}

std::string describeWhen(const Project& project, const Transition& transition, Wording wording) {
  const Machine& machine = *project.machine;
  if (transition.isUnconditional()) return describeUnconditional(machine, transition, wording);
  const bool isShortest = wording == Wording::Shortest;
  std::string when = describeConditions(machine, project.scene.kind, transition.when, wording);
  if (transition.atEnd) when += fmt::format("{}{}clip ends", when.empty() ? "" : " and ", isShortest ? "" : "the ");
  std::vector<std::string> parts;
  if (!when.empty()) parts.push_back(isShortest ? when : "when " + when);
  if (transition.after > Flicks{}) parts.push_back("after " + describeWait(transition.after));
  if (transition.fromFrame.isSet()) parts.push_back(describeWindow(project, transition));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describeFromStates(const Machine& machine, const Transition& transition) {
  std::vector<std::string> names;
  names.reserve(transition.from.size());
  for (const StateId state : transition.from) names.push_back(machine.findState(state)->name);
  return names.empty() ? "any state" : listInWords(std::move(names), "or");
}

std::string describeOrder(const Machine& machine, const Transition& transition) {
  const std::span<const Transition> earlier = transitionsBefore(machine, transition);
  const std::span<const Transition> later = std::span(machine.transitions).subspan(earlier.size() + 1);
  const auto competes = [&](const Transition& other) {
    return shareASource(other, transition) && other.to != transition.to && !other.isStay();
  };
  if (transition.isStay()) {
    const std::string exits = listTargets(machine, earlier, competes);
    return exits.empty() ? "No arrow can leave it." : fmt::format("It can still go to {}.", exits);
  }
  // An arrow from any state competes with each state's own, but only there. Naming them all would bury the rest.
  const auto isWorthNaming = [&](const Transition& other) {
    return competes(other) && (other.from.empty() || !transition.from.empty());
  };
  const std::string after = listTargets(machine, earlier, isWorthNaming);
  const std::string before = listTargets(machine, later, isWorthNaming);
  const std::string staying = listTargets(
      machine, earlier,
      [&](const Transition& other) {
        return other.isStay() && transition.leaves(other.to) && other.to != transition.to;
      },
      "or");
  std::vector<std::string> sentences;
  if (!before.empty() && !after.empty())
    sentences.push_back(fmt::format("It is checked before {}, but after {}.", before, after));
  else if (!before.empty() || !after.empty())
    sentences.push_back(fmt::format("It is checked {} {}{}.", before.empty() ? "after" : "before", before, after));
  if (!staying.empty()) sentences.push_back(fmt::format("It cannot interrupt {}.", staying));
  return fmt::format("{}", fmt::join(sentences, " "));
}

bool playsToItsEnd(const Machine& machine, const Transition& stay) {
  return std::ranges::any_of(transitionsBefore(machine, stay), [&](const Transition& other) {
    return other.leaves(stay.to) && other.to != stay.to && other.atEnd && other.when.empty();
  });
}

std::string describeWait(Flicks time) {
  if (time < std::chrono::seconds(1)) return timeText(time, TimeUnit::Milliseconds);
  return numberText(flipbook::toMilliseconds(time) / 1000, 3) + " s";
}

}  // namespace fb
