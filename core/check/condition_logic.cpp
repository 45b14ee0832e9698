#include "check/condition_logic.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

namespace fb {

bool holdsFor(const Condition& condition, double value) {
  return flipbook::Test{.op = condition.op, .value = condition.value}.holds(value);
}

bool testsTrigger(const Machine& machine, const Transition& transition) {
  return std::ranges::any_of(transition.when, [&](const Condition& condition) {
    return machine.findParameter(condition.parameter)->type == ParameterType::Trigger;
  });
}

std::vector<double> tellingValues(const Machine& machine, const Parameter& parameter) {
  if (parameter.type != ParameterType::Number) return {parameter.value, 1 - parameter.value};
  std::set<double> limits;
  for (const Transition& transition : machine.transitions) {
    for (const Condition& condition : transition.when) {
      if (condition.parameter == parameter.id) limits.insert(condition.value);
    }
  }
  std::vector<double> values{parameter.value};
  for (auto limit = limits.begin(); limit != limits.end(); ++limit) {
    values.push_back(limit == limits.begin() ? *limit - 1 : std::midpoint(*std::prev(limit), *limit));
    values.push_back(*limit);
  }
  if (!limits.empty()) values.push_back(*limits.rbegin() + 1);
  return values;
}

std::vector<Values> tellingCombinations(const Machine& machine) {
  constexpr std::size_t most = 512;
  std::vector<std::vector<double>> choices;
  std::size_t total = 1;
  for (const Parameter& parameter : machine.parameters) {
    choices.push_back(parameter.type == ParameterType::Trigger ? std::vector{0.0} : tellingValues(machine, parameter));
    total = std::min(most + 1, total * choices.back().size());
  }
  std::minstd_rand random;
  std::vector<Values> combinations(std::min(total, most));
  for (std::size_t number = 0; number < combinations.size(); ++number) {
    std::size_t rest = number;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (total > most && number > 0) rest = random() >> 8U;
      combinations[number][machine.parameters[i].id] = choices[i][rest % choices[i].size()];
      rest /= choices[i].size();
    }
  }
  return combinations;
}

}  // namespace fb
