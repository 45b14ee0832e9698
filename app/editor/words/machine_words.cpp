#include "editor/words/machine_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/words/time_unit.hpp"
#include "model/window_frames.hpp"

namespace fb {
namespace {

std::string describeCondition(const Machine& machine, const Condition& condition) {
  const Parameter& parameter = *machine.findParameter(condition.parameter);
  if (parameter.type != ParameterType::Number) return (condition.value == 0 ? "not " : "") + parameter.name;
  return fmt::format("{} {} {}", parameter.name, opSigns[std::to_underlying(condition.op)],
                     numberText(condition.value, 3));
}

std::string describeWindow(const Project& project, const Transition& transition) {
  std::vector<int> numbers;
  for (const auto& [position, states] : windowPositions(project, transition)) numbers.push_back(position + 1);
  return fmt::format("from frame {}", fmt::join(numbers, " or "));
}

}  // namespace

std::string describeWhen(const Project& project, const Transition& transition) {
  const Machine& machine = *project.machine;
  if (transition.isStay()) return "stays";
  if (transition.isUnconditional()) return &transition == &machine.transitions.front() ? "always" : "otherwise";
  std::vector<std::string> conditions;
  conditions.reserve(transition.when.size());
  for (const Condition& condition : transition.when) conditions.push_back(describeCondition(machine, condition));
  std::vector<std::string> parts;
  if (!conditions.empty()) parts.push_back(fmt::format("{}", fmt::join(conditions, " and ")));
  if (transition.atEnd) parts.emplace_back("at the end");
  if (transition.after > Flicks{}) parts.push_back("after " + timeText(transition.after, TimeUnit::Milliseconds));
  if (transition.release) parts.emplace_back("releases the loop");
  if (transition.fromFrame.isSet()) parts.push_back(describeWindow(project, transition));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describeFromStates(const Machine& machine, const Transition& transition) {
  std::vector<std::string_view> names;
  names.reserve(transition.from.size());
  for (const StateId state : transition.from) names.push_back(machine.findState(state)->name);
  return names.empty() ? "any state" : fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace fb
