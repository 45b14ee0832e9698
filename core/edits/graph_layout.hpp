#pragma once

#include "model/machine.hpp"

namespace fb {

/// Of a state in the graph, whose `at` is its top left corner.
constexpr Size stateBoxSize{124, 42};

/// Puts the states in columns, by how many transitions away they are, in the order in which those are tried.
void layOutGraph(Machine& machine);

}  // namespace fb
