#include "check/rule_parts/shadows.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "check/rule_parts/parameter_samples.hpp"
#include "check/rule_parts/ranking.hpp"

namespace fb {
namespace {

using Comparison = flipbook::Test::Op;
/// The conditions on one parameter, by the index of their transition.
using ConditionsByTransition = std::map<int, std::vector<flipbook::Test>>;

/// Trims sorted values to the run from the lowest to the highest with which all conditions hold.
std::span<const double> allowedRun(std::span<const double> values, const std::vector<flipbook::Test>& conditions) {
  std::vector<double> excluded;
  for (const flipbook::Test& condition : conditions) {
    if (condition.op == Comparison::NotEqual) excluded.push_back(condition.value);
    const auto [first, last] = std::ranges::equal_range(values, condition.value);
    const bool holdsAtThreshold = condition.holds(condition.value);
    const bool holdsBelow = first != values.begin() && condition.holds(values.front());
    const bool holdsAbove = last != values.end() && condition.holds(values.back());
    const auto begin = holdsAtThreshold ? first : last, end = holdsAtThreshold ? last : first;
    if (!holdsBelow && !holdsAtThreshold && !holdsAbove) return {};
    values = {holdsBelow ? values.begin() : begin, holdsAbove ? values.end() : end};
  }
  std::ranges::sort(excluded);
  while (!values.empty() && std::ranges::binary_search(excluded, values.front())) values = values.subspan(1);
  while (!values.empty() && std::ranges::binary_search(excluded, values.back()))
    values = values.first(values.size() - 1);
  return values;
}

/// Takes out of each shadow the transitions that allow a value of this parameter which its owner does not.
void narrowByParameter(Shadows& shadows, std::vector<double> values, const ConditionsByTransition& conditions) {
  const std::size_t count = shadows.of.size();
  std::ranges::sort(values);
  Ranking::Entries lowestValues, highestValues;
  std::map<std::pair<Comparison, double>, std::vector<int>> owners;
  for (const auto& [index, tests] : conditions) {
    checkpoint(256 * tests.size());
    for (const flipbook::Test& test : tests) owners[{test.op, test.value}].push_back(index);
    if (const std::span<const double> allowed = allowedRun(values, tests); allowed.empty()) {
      shadows.impossible.add(index);
    } else {
      lowestValues.emplace_back(allowed.front(), index);
      highestValues.emplace_back(allowed.back(), index);
    }
  }

  const Ranking lowest(std::move(lowestValues), count), highest(std::move(highestValues), count);
  const IndexSet indifferent = IndexSet::from(0, count) - lowest.all();
  for (const auto& [condition, indices] : owners) {
    const auto [op, threshold] = condition;
    // A comparison holds for a run of values if it holds for both ends, unless it leaves out one between them.
    IndexSet implying;
    if (op == Comparison::NotEqual) {
      implying = lowest.where(Comparison::Greater, threshold) | highest.where(Comparison::Less, threshold);
      for (const int index : indices) implying.add(index);
    } else {
      implying = lowest.where(op, threshold) & highest.where(op, threshold);
      const flipbook::Test test{.op = op, .value = threshold};
      if (test.holds(values.front()) && test.holds(values.back())) implying |= indifferent;
    }
    for (const int index : indices) shadows.of[index] &= implying;
  }
}

}  // namespace

Shadows::Shadows(const flipbook::Graph& graph) : impossible(graph.transitions.size()), atEnd(impossible) {
  const std::size_t count = graph.transitions.size();
  Ranking::Entries delays;
  std::vector<ConditionsByTransition> conditions(graph.parameters.size());
  for (int i = 0; std::cmp_less(i, count); ++i) {
    const flipbook::Transition& transition = graph.transitions[i];
    checkpoint(64 * transition.when.size());
    delays.emplace_back(transition.after.count(), i);
    if (transition.atEnd) atEnd.add(i);
    for (const flipbook::Test& test : transition.when)
      conditions[std::to_underlying(test.parameter)][i].push_back(test);
  }

  const Ranking byDelay(delays, count);
  for (const auto& [delay, index] : delays) {
    of.push_back(IndexSet::from(index + 1, count) & byDelay.where(Comparison::GreaterOrEqual, delay));
    if (atEnd.has(index)) of.back() &= atEnd;
  }
  std::vector<std::vector<double>> values = sampleValues(graph);
  for (std::size_t i = 0; i < values.size(); ++i) narrowByParameter(*this, std::move(values[i]), conditions[i]);
}

}  // namespace fb
