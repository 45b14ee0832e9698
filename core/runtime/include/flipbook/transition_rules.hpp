// The rules of transitions, as questions. `Machine::advance` decides by these same functions, so a debugger or an
// editor that asks them cannot disagree with the game. A game that only plays does not need them.
#pragma once

#include <flipbook/descriptor.hpp>

namespace flipbook {

/// Where a machine is: all that a transition looks at, apart from the parameters.
struct MachinePosition {
  StateId state = StateId::Nothing;
  Flicks timeInState{};
  int frame = 0;            ///< The index of the frame that shows.
  int frameCount = 0;       ///< How many frames the clip has.
  bool finished = false;    ///< The clip has finished, or the state has none.
  bool atCycleEnd = false;  ///< An endless loop is ending a cycle at this very instant.
};

/// Which parts of a transition hold. A part that the transition does not use holds.
struct TransitionStatus {
  bool from = true, when = true, after = true, atEnd = true, fromFrame = true;

  bool holds() const { return from && when && after && atEnd && fromFrame; }
};

/// What a transition does when it holds. Whichever it is, it uses up the triggers that it tests.
enum class TransitionEffect : std::uint8_t {
  EntersState,     ///< The machine enters `to` now.
  WaitsForFinish,  ///< It releases the loop, and `to` is entered once the clip has finished.
  KeepsState,      ///< The state plays on, and the transitions below are not looked at.
  SearchGoesOn,    ///< The state plays on, but a transition below may still win.
};

/// The transition that wins a check.
struct WinningTransition {
  int transition = -1;  ///< Its index in `Graph::transitions`; -1 if none wins.
  TransitionEffect effect = TransitionEffect::KeepsState;
};

/// Fills in `after`, `atEnd` and `fromFrame`. The other parts are `Transition::leaves` and `Test::holds`.
TransitionStatus timingStatus(const Transition& transition, const MachinePosition& position);
TransitionEffect effectOf(const Graph& graph, const Transition& transition, const MachinePosition& position);

}  // namespace flipbook
