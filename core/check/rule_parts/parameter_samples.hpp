// A number can have any value, but a machine's conditions only tell a few ranges apart. So one value from each range
// is enough to try everything that the machine can do.
#pragma once

#include <flipbook/machine.hpp>

namespace fb {

/// For each parameter, one value from each range. Its default comes first, and the others rise.
std::vector<std::vector<double>> sampleValues(const flipbook::Graph& graph);

/// A machine for each combination of sample values, or for a fixed random choice of them if there are too many. The
/// first has the defaults, and none has a trigger fired.
std::vector<flipbook::Machine> sampleMachines(const flipbook::Descriptor& descriptor);

}  // namespace fb
