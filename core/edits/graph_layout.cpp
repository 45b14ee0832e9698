#include "edits/graph_layout.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace fb {
namespace {

constexpr int leastRowHeight = 52;
/// Enough for a label, even when the window squeezes the graph to half its height.
constexpr int heightOfAnArrow = 40;

/// The arrows that meet a state.
struct StateLinks {
  int fromAnyState = 0;
  bool isLedTo = false;
  std::vector<StateId> next;

  /// Those from other states arrive as one line.
  int rowHeight() const {
    const int onTheRight = static_cast<int>(next.size()) + (isLedTo ? 1 : 0);
    return std::max(leastRowHeight, heightOfAnArrow * std::max(fromAnyState, onTheRight));
  }
};

std::map<StateId, StateLinks> linksOf(const Machine& machine) {
  std::map<StateId, StateLinks> links;
  for (const State& state : machine.states) links[state.id] = {};
  for (const Transition& transition : machine.transitions) {
    if (transition.isStay()) continue;
    if (transition.from.empty()) ++links[transition.to].fromAnyState;
    for (const StateId from : transition.from) {
      links[from].next.push_back(transition.to);
      links[transition.to].isLedTo = true;
    }
  }
  return links;
}

std::vector<StateId> readingOrder(const Machine& machine, const std::map<StateId, StateLinks>& links) {
  std::vector<StateId> order;
  std::set<StateId> placed;
  const auto placeWithFollowers = [&](StateId first) {
    if (!placed.insert(first).second) return;
    order.push_back(first);
    for (std::size_t i = order.size() - 1; i < order.size(); ++i) {
      for (const StateId next : links.at(order[i]).next) {
        if (links.at(next).fromAnyState == 0 && placed.insert(next).second) order.push_back(next);
      }
    }
  };
  for (const Transition& transition : machine.transitions) {
    if (transition.from.empty()) placeWithFollowers(transition.to);
  }
  placeWithFollowers(machine.start);
  for (const State& state : machine.states) placeWithFollowers(state.id);
  return order;
}

}  // namespace

void layOutGraph(Machine& machine) {
  if (machine.states.empty()) return;
  const std::map<StateId, StateLinks> links = linksOf(machine);
  std::map<StateId, Point> places;
  int top = firstStateOffset.y;
  for (const StateId state : readingOrder(machine, links)) {
    const int height = links.at(state).rowHeight();
    places[state] = {firstStateOffset.x, top + ((height - leastRowHeight) / 2)};
    top += height;
  }
  for (State& state : machine.states) state.at = places.at(state.id);
  machine.anyStateAt = {};
}

}  // namespace fb
