// Reasoning about the conditions of transitions.
#pragma once

#include <map>

#include "model/machine.hpp"

namespace fb {

using Values = std::map<ParameterId, double>;

bool holdsFor(const Condition& condition, double value);
bool testsTrigger(const Machine& machine, const Transition& transition);
/// One value from each range that the machine's conditions tell apart, the parameter's first value first.
std::vector<double> tellingValues(const Machine& machine, const Parameter& parameter);
/// Every combination of telling values, or an even sample where there are too many. No trigger has fired.
std::vector<Values> tellingCombinations(const Machine& machine);

}  // namespace fb
