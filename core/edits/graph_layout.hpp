#pragma once

#include "model/machine.hpp"

namespace fb {

/// The size of a state's box in the graph. `State::at` is its top left corner.
constexpr Size stateBoxSize{124, 42};

/// Puts the states in columns by their distance from the start, and within a column in the order of the transitions.
void layOutGraph(Machine& machine);

}  // namespace fb
