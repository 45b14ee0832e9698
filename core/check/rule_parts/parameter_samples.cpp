#include "check/rule_parts/parameter_samples.hpp"

#include <numeric>
#include <random>
#include <set>
#include <utility>

namespace fb {
namespace {

/// The cost of putting one threshold in its place.
constexpr std::size_t costOfSorting = 64;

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
    checkpoint(transition.when.size() * costOfSorting);
    for (const flipbook::Test& condition : transition.when)
      thresholds[std::to_underlying(condition.parameter)].insert(condition.value);
  }
  std::vector<std::vector<double>> values(graph.parameters.size());
  std::ranges::transform(graph.parameters, thresholds, values.begin(), valuesAround);
  return values;
}

ParameterSamples::ParameterSamples(const flipbook::Graph& graph) : graph_(graph) {
  constexpr std::size_t most = 512;
  std::vector<std::vector<double>> choices = sampleValues(graph);
  std::size_t combinations = 1;
  for (int i = 0; i < std::ssize(choices); ++i) {
    if (graph.isTrigger(flipbook::ParameterId{i})) choices[i] = {0};
    combinations = std::min(most + 1, combinations * choices[i].size());
  }
  size_ = std::min(combinations, most);

  std::minstd_rand random;
  std::vector<Ranking::Entries> values(choices.size());
  for (int sample = 0; std::cmp_less(sample, size_); ++sample) {
    // Each digit of the sample's number picks one parameter's value.
    std::size_t digits = sample;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (combinations > most && sample > 0) digits = random() >> 8U;
      values[i].emplace_back(choices[i][digits % choices[i].size()], sample);
      digits /= choices[i].size();
    }
  }
  for (Ranking::Entries& entries : values) byValue_.emplace_back(std::move(entries), size_);
}

IndexSet ParameterSamples::meeting(const flipbook::Transition& transition) const {
  IndexSet samples = IndexSet::from(0, size_);
  for (const flipbook::Test& condition : transition.when) {
    if (!graph_.isTrigger(condition.parameter))
      samples &= byValue_[std::to_underlying(condition.parameter)].where(condition.op, condition.value);
  }
  return samples;
}

}  // namespace fb
