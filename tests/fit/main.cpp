// Fits the weights of detection to the corpus, and measures them on games that the fit did not see.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "fit/examples.hpp"
#include "support/test_files.hpp"

namespace fit {
namespace {

using fb::noGridScore;
using fb::Signals;

constexpr int folds = 4;

/// The share of examples that no reading of the pixels gets right. They must not bend the weights.
constexpr double hopeless = 0.01;

double importanceOf(const Example& example) {
  static const std::map<std::string, double> unusual{
      {"real", 9}, {"strip", 0.6}, {"free", 0.5}, {"real, free", 0.5}, {"resized", 0.4}};
  const auto found = unusual.find(example.kind);
  return found == unusual.end() ? 1 : found->second;
}

/// Adds the slope of the log of the chance that a softmax of the scores picks a right candidate.
void addGradient(const Example& example, const Signals& weights, Signals& gradient) {
  const auto credit = [](const Choice& choice) { return hopeless + (choice.exact ? 1 : 0.25 * choice.right); };
  std::vector<double> odds;
  double all = std::exp(double{noGridScore}), credited = all * (hopeless + !example.isGrid);
  for (const Choice& choice : example.choices) {
    odds.push_back(std::exp(static_cast<double>(choice.signals.score(weights))));
    all += odds.back();
    credited += odds.back() * credit(choice);
  }
  const double importance = importanceOf(example);
  for (std::size_t i = 0; i < odds.size(); ++i) {
    const float pull = importance * odds[i] * ((credit(example.choices[i]) / credited) - (1 / all));
    if (std::abs(pull) < 1e-6f) continue;
    for (std::size_t s = 0; s < gradient.values.size(); ++s)
      gradient.values[s] += pull * example.choices[i].signals.values[s];
  }
}

/// Climbs from zero by steps that grow while a slope keeps its sign, with a slight pull towards zero.
Signals fitted(const std::vector<Example>& examples, int heldOutFold) {
  Signals weights, before, steps;
  steps.values.fill(0.1f);
  for (int round = 0; round < 300; ++round) {
    Signals gradient;
    for (const Example& example : examples) {
      if (example.game % folds != heldOutFold) addGradient(example, weights, gradient);
    }
    for (std::size_t s = 0; s < weights.values.size(); ++s) {
      const float slope = gradient.values[s] - (0.6f * weights.values[s]);
      steps.values[s] = std::clamp(steps.values[s] * (slope * before.values[s] < 0 ? 0.5f : 1.2f), 1e-4f, 0.5f);
      weights.values[s] += std::copysign(steps.values[s], slope);
      before.values[s] = slope;
    }
  }
  return weights;
}

bool picksRight(const Example& example, const Signals& weights) {
  const auto scoreOf = [&](const Choice& choice) { return choice.signals.score(weights); };
  const Choice& best = *std::ranges::max_element(example.choices, {}, scoreOf);
  return example.isGrid ? best.right : scoreOf(best) < noGridScore;
}

void report(const std::vector<Example>& examples) {
  const Signals weights = fitted(examples, -1);
  std::vector<Signals> without(folds);
  for (int fold = 0; fold < folds; ++fold) without[fold] = fitted(examples, fold);
  struct Tally {
    int sheets = 0, fitted = 0, heldOut = 0;
  };
  std::map<std::string, Tally> tallies;
  for (const Example& example : examples) {
    Tally& tally = tallies[example.kind];
    ++tally.sheets;
    tally.fitted += picksRight(example, weights);
    tally.heldOut += picksRight(example, without[example.game % folds]);
  }
  fmt::print("| kind | sheets | fitted | held out |\n");
  for (const auto& [kind, tally] : tallies) {
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% |\n", kind, tally.sheets, 100.0 * tally.fitted / tally.sheets,
               100.0 * tally.heldOut / tally.sheets);
  }
  fmt::print("\nweights:");
  for (const float weight : weights.values) fmt::print(" {:.2f}", weight);
  fmt::print("\n");
}

}  // namespace
}  // namespace fit

int main() try {
  fit::report(fit::makeExamples(support::sharedFile("corpus"), fb::fittedWeights()));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "cannot read ../shared/corpus: %s\n", error.what());
  return 1;
}
