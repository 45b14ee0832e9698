// What keeps a running machine from taking a transition. Transitions are named by their index in the descriptor.
#pragma once

#include <flipbook/machine.hpp>

#include <functional>

namespace fb {

struct Obstacles {
  int transition = -1;
  std::vector<flipbook::Test> unmet;
  bool waitsForTime = false, waitsForEnd = false, waitsForFrame = false;
  /// An earlier transition that wins now, or uses up a trigger which this one needs; -1 if there is none.
  int rival = -1;

  std::size_t count() const;
};

/// The transition must leave the machine's state. With no obstacles, it is what the next `advance` does first.
Obstacles obstaclesTo(const flipbook::Graph& graph, const flipbook::AnyMachine& machine, int transition);
/// Of the `wanted` transitions that leave the machine's state, returns the first with the fewest obstacles.
std::optional<Obstacles> fewestObstacles(const flipbook::Graph& graph, const flipbook::AnyMachine& machine,
                                         const std::function<bool(const flipbook::Transition&)>& wanted);

/// True if the transition needs the parameter to be on, or fired.
bool needsOn(const flipbook::Transition& transition, flipbook::ParameterId parameter);

}  // namespace fb
