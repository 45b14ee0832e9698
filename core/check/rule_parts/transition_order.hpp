// Works out which transitions can win, given the ones above them in the list. Whether a transition holds, and what it
// then does, is asked of the runtime.
#pragma once

#include <flipbook/transition_rules.hpp>

#include <map>

namespace fb {

/// The states that a transition leaves from.
std::vector<flipbook::StateId> sourceStates(const flipbook::Graph& graph, const flipbook::Transition& transition);

/// Transitions are named by their index in the descriptor, which must outlive this.
class TransitionOrder {
 public:
  struct Verdict {
    bool isImpossible = false;                ///< Its conditions contradict each other.
    std::vector<flipbook::StateId> winsFrom;  ///< The states in which it can win.
    /// The first transition that always wins instead, in its first source state or, from any state, in the start.
    std::optional<int> blocker;
  };

  explicit TransitionOrder(const flipbook::Descriptor& descriptor);

  Verdict judge(int index) const;

 private:
  /// For each parameter that a transition tests, the sample values with which it holds, sorted.
  using AllowedValues = std::map<flipbook::ParameterId, std::vector<double>>;

  AllowedValues allowedValues(const flipbook::Transition& transition) const;
  bool alwaysHolds(const flipbook::Test& condition, const AllowedValues& allowed) const;
  std::vector<int> rivalsOf(int index, const AllowedValues& allowed) const;
  std::vector<flipbook::MachinePosition> earliestPositions(int index, flipbook::StateId state) const;
  bool blocks(const flipbook::Transition& rival, const flipbook::MachinePosition& position) const;

  const flipbook::Descriptor& descriptor_;
  const flipbook::Graph& graph_;
  std::vector<std::vector<double>> samples_;  ///< For each parameter, sorted.
  /// For each state that has one, the first transition that stays in it but releases its loop at a cycle's end.
  std::map<flipbook::StateId, int> firstRelease_;
};

}  // namespace fb
