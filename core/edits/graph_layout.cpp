#include "edits/graph_layout.hpp"

#include <map>
#include <set>
#include <utility>

namespace fb {
namespace {

constexpr int columnPitch = 290;
constexpr int rowPitch = 52;
constexpr int roomForAnyState = 270;

/// What "any state" and the start lead to comes first. States that nothing leads to start again in the first column.
std::vector<std::vector<StateId>> columnsOf(const Machine& machine) {
  std::vector<std::vector<StateId>> columns;
  std::set<StateId> placed;
  const auto place = [&](StateId state, std::size_t column) {
    if (!placed.insert(state).second) return false;
    columns.resize(std::max(columns.size(), column + 1));
    columns[column].push_back(state);
    return true;
  };
  const auto spread = [&](std::vector<StateId> reached) {
    for (std::size_t column = 1; !reached.empty(); ++column) {
      for (const StateId from : std::exchange(reached, {})) {
        for (const Transition& transition : machine.transitions) {
          if (transition.leaves(from) && place(transition.to, column)) reached.push_back(transition.to);
        }
      }
    }
  };
  for (const Transition& transition : machine.transitions) {
    if (transition.from.empty()) place(transition.to, 0);
  }
  place(machine.start, 0);
  spread(columns.front());
  for (const State& state : machine.states) {
    if (place(state.id, 0)) spread({state.id});
  }
  return columns;
}

}  // namespace

void layOutGraph(Machine& machine) {
  if (machine.states.empty()) return;
  const auto columns = columnsOf(machine);
  std::map<StateId, Point> places;
  for (int column = 0; column < std::ssize(columns); ++column) {
    for (int row = 0; row < std::ssize(columns[column]); ++row) {
      places[columns[column][row]] = {roomForAnyState + (column * columnPitch), row * rowPitch};
    }
  }
  for (State& state : machine.states) state.at = places.at(state.id);
  machine.anyStateAt = {0, static_cast<int>(columns.front().size() - 1) * rowPitch / 2};
}

}  // namespace fb
