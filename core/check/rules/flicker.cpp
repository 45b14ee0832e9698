// Finds states that lead round to each other in one instant, so that the machine never settles.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "check/rule_parts/instant_exits.hpp"
#include "check/rule_parts/parameter_samples.hpp"
#include "check/rules/table.hpp"

namespace fb {
namespace {

/// Follows the exits from `first`, clearing each so that it is followed only once. If they run into a circle, returns
/// its states, with the first again at the end. Otherwise it returns just the state where they stop.
std::vector<flipbook::StateId> takeCircleFrom(flipbook::StateId first,
                                              std::vector<const flipbook::Transition*>& exits) {
  std::vector path{first};
  while (const flipbook::Transition* exit = std::exchange(exits[std::to_underlying(path.back())], nullptr))
    path.push_back(exit->to);
  path.erase(path.begin(), std::ranges::find(path, path.back()));
  return path;
}

}  // namespace

void findFlicker(const CheckInput& input, Warnings& found) {
  const InstantExits instantExits(input.baked.descriptor);
  const std::vector<flipbook::Machine> samples = sampleMachines(input.baked.descriptor);
  const auto idOf = [&](flipbook::StateId state) { return input.idOf(state); };
  std::set<StateId> reported;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (!reportProgress(input.progress, i, samples.size())) return;
    std::vector<const flipbook::Transition*> exits = instantExits.find(samples[i]);
    for (int first = 0; first < std::ssize(exits); ++first) {
      if (exits[first] == nullptr) continue;
      const std::vector<flipbook::StateId> circle = takeCircleFrom(flipbook::StateId{first}, exits);
      // The lowest id stands for the circle, so that a dismissal does not depend on where the search joined it.
      const StateId place = idOf(std::ranges::min(circle, {}, idOf));
      if (circle.size() < 2 || !reported.insert(place).second) continue;
      std::vector<std::string> names(circle.size());
      std::ranges::transform(circle, names.begin(),
                             [&](flipbook::StateId state) { return '"' + input.nameOf(state) + '"'; });
      found.push_back({fmt::format("The states flicker: {} can all happen in one instant.", fmt::join(names, " to ")),
                       {.state = place}});
    }
  }
}

}  // namespace fb
