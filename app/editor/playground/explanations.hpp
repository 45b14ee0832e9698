// Tells the artist why the playground's character does what it does. Each text is empty while no machine runs, and
// during a rehearsal, which sets the conditions aside.
#pragma once

#include "editor/playground/live_machine.hpp"

namespace fb {

/// Says why the character is in that state, or why it is not.
std::string explainState(const Project& project, const LiveMachine& live, StateId state);
/// Says what the transition is waiting for.
std::string explainTransition(const Project& project, const LiveMachine& live, TransitionId transition);
/// Says why the last press did nothing. It is empty if it did something.
std::string explainIgnoredPress(const Project& project, const LiveMachine& live);

}  // namespace fb
