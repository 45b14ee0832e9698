// Finds states that lead round to each other in one instant, so that the machine never settles.
#include <fmt/format.h>

#include <span>

#include "base/cancellation.hpp"
#include "check/rule_parts/instant_exits.hpp"
#include "check/rules/table.hpp"

namespace fb {
namespace {

/// Each state of a circle leads to the next, and the last to the first.
using Circle = std::span<const flipbook::StateId>;

/// Follows the exits from each state in turn, and visits each circle that they run into. `next` is as
/// `InstantExits::targets` gives it.
template <class Visit>
void forEachCircle(const std::vector<int>& next, Visit visit) {
  // Most paths soon come to rest. Looking ahead, twice as far in each round, is much quicker than following them.
  const int rest = static_cast<int>(next.size()) - 1;
  std::vector<int> farAhead = next;
  for (int round = 0; round < 4; ++round) {
    for (int& state : farAhead) state = farAhead[state];
  }

  std::vector<flipbook::StateId> path;
  // Where each state is in the path. None is followed twice.
  std::vector<int> steps(next.size(), -1);
  for (int first = 0; first < rest; ++first) {
    if (farAhead[first] == rest) continue;
    const auto firstStep = static_cast<int>(path.size());
    int state = first;
    for (; state != rest && steps[state] < 0; state = next[state]) {
      steps[state] = static_cast<int>(path.size());
      path.push_back(flipbook::StateId{state});
    }
    if (steps[state] >= firstStep) visit(Circle(path).subspan(steps[state]));
  }
}

std::string flickerMessage(const CheckInput& input, Circle circle) {
  std::string names;
  for (const flipbook::StateId state : circle) names.append("\"").append(input.nameOf(state)).append("\" to ");
  return fmt::format(R"(The states flicker: {}"{}" can all happen in one instant.)", names,
                     input.nameOf(circle.front()));
}

}  // namespace

void findFlicker(const CheckInput& input, Warnings& found) {
  if (!input.canJudgeMachine()) return;
  const ParameterSamples samples(input.graph());
  const InstantExits exits(input.baked.descriptor, samples);
  const auto idOf = [&](flipbook::StateId state) { return input.idOf(state); };
  std::vector<bool> reported(input.graph().states.size());
  for (int sample = 0; std::cmp_less(sample, samples.size()); ++sample) {
    reportDone(sample, samples.size(), 8 * input.graph().states.size());
    forEachCircle(exits.targets(sample), [&](Circle circle) {
      // The lowest id stands for the circle, so that a dismissal does not depend on where the search joined it.
      const flipbook::StateId place = std::ranges::min(circle, {}, idOf);
      if (reported[std::to_underlying(place)]) return;
      reported[std::to_underlying(place)] = true;
      found.push_back({flickerMessage(input, circle), {.state = idOf(place)}});
    });
  }
}

}  // namespace fb
