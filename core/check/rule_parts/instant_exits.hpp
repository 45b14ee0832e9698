// Works out which states are left at the very instant they are entered, by asking the runtime.
#pragma once

#include <flipbook/machine.hpp>

namespace fb {

/// The descriptor must outlive it.
class InstantExits {
 public:
  explicit InstantExits(const flipbook::Descriptor& descriptor);

  /// For each state, the transition that leaves it at once, or null. The parameters have the values that they have in
  /// `machine`, and no trigger has fired.
  std::vector<const flipbook::Transition*> find(const flipbook::Machine& machine) const;

 private:
  /// A transition that needs only its conditions to win in a state that was just entered. These are listed once,
  /// because running a whole machine for each state and each set of values would be too slow.
  struct Candidate {
    const flipbook::Transition* transition = nullptr;
    std::vector<int> leaves, keeps;  ///< The states that it would leave at once, and those that would play on.
  };

  std::size_t stateCount_;
  std::vector<Candidate> candidates_;
};

}  // namespace fb
