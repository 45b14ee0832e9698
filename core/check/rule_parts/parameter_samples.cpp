#include "check/rule_parts/parameter_samples.hpp"

#include <numeric>
#include <random>
#include <set>
#include <utility>

namespace fb {
namespace {

std::vector<double> valuesAround(const flipbook::Parameter& parameter, const std::set<double>& thresholds) {
  if (parameter.type != flipbook::Parameter::Type::Number)
    return parameter.value == 0 ? std::vector{0.0, 1.0} : std::vector{1.0, 0.0};
  std::vector<double> values{parameter.value};
  for (auto threshold = thresholds.begin(); threshold != thresholds.end(); ++threshold) {
    const bool isLowest = threshold == thresholds.begin();
    values.push_back(isLowest ? *threshold - 1 : std::midpoint(*std::prev(threshold), *threshold));
    values.push_back(*threshold);
  }
  if (!thresholds.empty()) values.push_back(*thresholds.rbegin() + 1);
  return values;
}

}  // namespace

std::vector<std::vector<double>> sampleValues(const flipbook::Graph& graph) {
  std::vector<std::set<double>> thresholds(graph.parameters.size());
  for (const flipbook::Transition& transition : graph.transitions) {
    for (const flipbook::Test& condition : transition.when)
      thresholds[std::to_underlying(condition.parameter)].insert(condition.value);
  }
  std::vector<std::vector<double>> values(graph.parameters.size());
  std::ranges::transform(graph.parameters, thresholds, values.begin(), valuesAround);
  return values;
}

std::vector<flipbook::Machine> sampleMachines(const flipbook::Descriptor& descriptor) {
  constexpr std::size_t most = 512;
  std::vector<std::vector<double>> choices = sampleValues(descriptor.machine);
  std::size_t combinations = 1;
  for (int i = 0; i < std::ssize(choices); ++i) {
    if (descriptor.machine.isTrigger(flipbook::ParameterId{i})) choices[i] = {0};
    combinations = std::min(most + 1, combinations * choices[i].size());
  }
  std::minstd_rand random;
  std::vector machines(std::min(combinations, most), flipbook::Machine(descriptor));
  for (std::size_t number = 0; number < machines.size(); ++number) {
    // Each digit of the machine's number picks one parameter's value.
    std::size_t digits = number;
    for (int i = 0; i < std::ssize(choices); ++i) {
      if (combinations > most && number > 0) digits = random() >> 8U;
      machines[number].set(flipbook::ParameterId{i}, choices[i][digits % choices[i].size()]);
      digits /= choices[i].size();
    }
  }
  return machines;
}

}  // namespace fb
