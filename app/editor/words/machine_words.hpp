// Transitions as sentences.
#pragma once

#include "editor/words/condition_words.hpp"
#include "model/project.hpp"

namespace fb {

/// Returns text such as `From idle, go to run when it is moving.`
std::string describeTransition(const Project& project, const Transition& transition);
/// Returns text such as `when it is in the air and rising`, `after 2 s` or `otherwise`.
std::string describeWhen(const Project& project, const Transition& transition, Wording wording = Wording::Full);
/// Returns text such as `any state`, `run` or `run or idle`.
std::string describeFromStates(const Machine& machine, const Transition& transition);
/// Says which transitions out of the same states are checked before and after it. It is empty if there are none.
std::string describeOrder(const Machine& machine, const Transition& transition);

/// True if the state of this stay has a way out at its clip's end, which the stay does not block.
bool playsToItsEnd(const Machine& machine, const Transition& stay);
/// Returns text such as `150 ms` or `2 s`.
std::string describeWait(Flicks time);

}  // namespace fb
