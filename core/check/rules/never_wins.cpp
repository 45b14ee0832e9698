// Finds transitions whose conditions cannot hold, or that an earlier transition always beats.
#include <fmt/format.h>

#include "check/rule_parts/transition_order.hpp"
#include "check/rules/table.hpp"
#include "edits/machine_edits.hpp"
#include "model/ids.hpp"

namespace fb {

void findTransitionsThatNeverWin(const CheckInput& input, Warnings& found) {
  if (!input.canJudgeMachine()) return;
  const TransitionOrder order(input.baked.descriptor);
  const std::vector<Transition>& all = input.project.machine->transitions;
  // The bake may leave transitions out, and a message must give their number in the project.
  const IdIndex<TransitionId> positions(all);
  const auto positionOf = [&](int baked) { return *positions.find(input.baked.transitions[baked]); };
  const auto targetOf = [&](int baked) { return input.nameOf(input.graph().transitions[baked].to); };

  // A transition may be baked as several copies in a row. It is reported once, and only if none of them wins.
  TransitionId lastWinner = TransitionId::None;
  for (int i = 0; i < std::ssize(input.baked.transitions); ++i) {
    reportDone(i, input.baked.transitions.size(), costOfWarning);
    const TransitionId current = input.baked.transitions[i];
    if (order.canWin(i)) lastWinner = current;
    const bool isLastCopy = i + 1 == std::ssize(input.baked.transitions) || input.baked.transitions[i + 1] != current;
    if (current == lastWinner || !isLastCopy) continue;
    const Transition& transition = all[positionOf(i)];
    Warning warning{fmt::format("Transition {}, to \"{}\", can never win: ", positionOf(i) + 1, targetOf(i)),
                    {.transition = transition.id}};
    warning.windowMessage = fmt::format("An arrow to \"{}\" is never taken: ", targetOf(i));
    if (order.isImpossible(i)) {
      warning.message += "its conditions cannot hold together.";
      warning.windowMessage += "its conditions cannot hold together.";
    } else {
      const std::size_t position = positionOf(order.blockerOf(i));
      const Transition& blocker = all[position];
      warning.message += fmt::format("number {} comes first, and holds whenever it does.", position + 1);
      warning.windowMessage +=
          fmt::format(fmt::runtime(blocker.isStay() ? "\"{}\" stays, and this arrow cannot interrupt it."
                                                    : "one to \"{}\" is checked first, and applies whenever it does."),
                      targetOf(order.blockerOf(i)));
      // Swapping two that hold at the same times would only block the other one.
      if (blocker.when != transition.when || blocker.after != transition.after || blocker.atEnd != transition.atEnd) {
        warning.fix = {"Check it earlier", [id = transition.id, before = blocker.id](Project& edited) {
                         moveTransition(edited, id, before);
                       }};
      }
    }
    found.push_back(std::move(warning));
  }
}

}  // namespace fb
