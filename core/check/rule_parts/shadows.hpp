// Compares what transitions wait for. A transition's shadow is the later ones that never hold unless it holds too,
// going by `when`, `after` and `atEnd`. The rest depends on the state, and is left to transition_order.hpp.
#pragma once

#include <flipbook/descriptor.hpp>

#include "check/rule_parts/index_set.hpp"

namespace fb {

/// Transitions are named by their index in the graph.
struct Shadows {
  explicit Shadows(const flipbook::Graph& graph);

  std::vector<IndexSet> of;  ///< For each transition.
  IndexSet impossible;       ///< Those whose conditions contradict each other.
  IndexSet atEnd;            ///< Those that wait for the end of a clip or cycle.
};

}  // namespace fb
