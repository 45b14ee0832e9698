#pragma once

#include "model/machine.hpp"

namespace fb {

/// The size of a state's box in the graph. `State::at` is its top left corner.
constexpr Size stateBoxSize{132, 42};
/// From the "any state" box to the first state, which leaves room for the words on an arrow between them.
constexpr Point firstStateOffset{210, 44};

/// Puts the states in one column, so that each row reads from left to right: what leads in, the state, what leads out.
/// They come in the order in which they are checked, each followed by those that only it leads to.
void layOutGraph(Machine& machine);

}  // namespace fb
