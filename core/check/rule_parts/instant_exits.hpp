// Works out which states are left at the very instant they are entered, by asking the runtime.
#pragma once

#include <flipbook/descriptor.hpp>

#include "check/rule_parts/parameter_samples.hpp"

namespace fb {

/// The descriptor must outlive it.
class InstantExits {
 public:
  InstantExits(const flipbook::Descriptor& descriptor, const ParameterSamples& samples);

  /// The transition that leaves the state at once, or null. The parameters have the sample's values, and no trigger has
  /// fired.
  const flipbook::Transition* of(flipbook::StateId state, int sample) const {
    const int exit = exits_[(sample * graph_.states.size()) + std::to_underlying(state)];
    return exit < 0 ? nullptr : &graph_.transitions[exit];
  }

 private:
  const flipbook::Graph& graph_;
  std::vector<int> exits_;  ///< For each sample and each state, a transition's index, or -1.
};

}  // namespace fb
