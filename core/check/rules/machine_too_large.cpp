// Finds a machine that is past the runtime's limits, so that no game could load it.
#include <fmt/format.h>

#include <set>

#include "check/rules/table.hpp"
#include "model/ids.hpp"

namespace fb {

void findMachineTooLarge(const CheckInput& input, Warnings& found) {
  namespace limits = flipbook::limits;
  const flipbook::Graph& graph = input.graph();
  if (std::ssize(graph.states) > limits::states) {
    found.push_back(
        {fmt::format("The machine has {} states, but a game loads at most {}.", graph.states.size(), limits::states),
         {.state = input.baked.states[limits::states]}});
  }
  if (std::ssize(graph.transitions) > limits::transitions) {
    const bool hasCopies = std::ranges::adjacent_find(input.baked.transitions) != input.baked.transitions.end();
    found.push_back({fmt::format("The machine has {} transitions, but a game loads at most {}.{}",
                                 graph.transitions.size(), limits::transitions,
                                 hasCopies ? " One that waits for different frames counts once for each." : ""),
                     {.transition = input.baked.transitions[limits::transitions]}});
  }

  const IdIndex<TransitionId> positions(input.project.machine->transitions);
  std::set<TransitionId> reported;
  for (std::size_t i = 0; i < graph.transitions.size(); ++i) {
    checkpoint(costOfWarning);
    const flipbook::Transition& transition = graph.transitions[i];
    const TransitionId id = input.baked.transitions[i];
    const auto limitTo = [&](int most, std::size_t count, std::string_view what) {
      if (std::cmp_less_equal(count, most) || !reported.insert(id).second) return;
      found.push_back({fmt::format("Transition {} has {} {}, but a game loads at most {}.", *positions.find(id) + 1,
                                   count, what, most),
                       {.transition = id}});
      found.back().windowMessage = fmt::format("An arrow to \"{}\" has {} {}, but a game loads at most {}.",
                                               input.nameOf(transition.to), count, what, most);
    };
    limitTo(limits::tests, transition.when.size(), "conditions");
    // With too many states, a long list of them is no news.
    if (transition.from && std::ssize(graph.states) <= limits::states)
      limitTo(limits::states, transition.from->size(), "source states");
  }
}

}  // namespace fb
