// Works out which transitions can win, given the ones above them in the list. It works on whole sets of transitions,
// because asking the runtime about each pair in each state would take too long. A test holds it to the same answers.
#pragma once

#include <flipbook/descriptor.hpp>

#include "check/rule_parts/ranking.hpp"
#include "check/rule_parts/shadows.hpp"

namespace fb {

/// Transitions are named by their index in the descriptor, which must outlive this.
class TransitionOrder {
 public:
  explicit TransitionOrder(const flipbook::Descriptor& descriptor);

  /// The transitions that can win in a state.
  const IndexSet& winnersIn(flipbook::StateId state) const { return winners_[std::to_underlying(state)]; }
  bool canWin(int index) const { return winnersAnywhere_.has(index); }
  /// Its conditions contradict each other.
  bool isImpossible(int index) const { return shadows_.impossible.has(index); }
  /// For one that is possible but cannot win, the first transition that always wins instead in its home. That is its
  /// first source state or, from any state, the start.
  int blockerOf(int index) const { return blockers_[index]; }

 private:
  void listSources();
  void applyRivals(const std::vector<int>& rivals, int fromFrame);
  void noteBlockers(const std::vector<int>& rivals, IndexSet blockedAtHome);
  bool letsSearchGoOn(const flipbook::Transition& rival) const;
  IndexSet withoutEarlyOnes(IndexSet transitions, int state, int fromFrame) const;

  const flipbook::Descriptor& descriptor_;
  const flipbook::Graph& graph_;
  Shadows shadows_;
  Ranking byFromFrame_;
  // The next three lists have one entry for each state.
  std::vector<IndexSet> winners_;
  std::vector<IndexSet> atHome_;  ///< The transitions whose home it is.
  /// The first transition that stays in it but releases its loop at a cycle's end, or the number of transitions.
  std::vector<std::size_t> firstRelease_;
  IndexSet winnersAnywhere_;
  std::vector<int> blockers_;
};

}  // namespace fb
