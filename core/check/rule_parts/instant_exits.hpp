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
  const flipbook::Transition* of(flipbook::StateId state, int sample) const;
  /// For each state, the one to which that transition leads. If there is none, it gives the number of states, and one
  /// more entry makes that number lead to itself.
  std::vector<int> targets(int sample) const;

 private:
  const flipbook::Graph& graph_;
  std::size_t sampleCount_;
  /// For each state and each sample, the first transition that holds, or the number of transitions.
  std::vector<int> winners_;
  std::vector<int> targets_;  ///< Where each transition, and then none, leads at once from another state.
};

}  // namespace fb
