// Every rule of `check`, in the order of their warnings. A new rule is a file in this folder and a line here.
#pragma once

#include "check/rule_parts/rule.hpp"

// Each line has a rule's name and its function. Projects store the names of dismissed warnings, so never change one.
#define FLIPBOOK_CHECK_RULES(RULE)                  \
  RULE("doubled-id", findDoubledIds)                \
  RULE("lost-image", findLostImages)                \
  RULE("unfitting-skin", findUnfittingSkins)        \
  RULE("lost-part", findLostParts)                  \
  RULE("unfitting-part", findUnfittingParts)        \
  RULE("rearranged-part", findRearrangedParts)      \
  RULE("unfollowed-art", findUnfollowedArt)         \
  RULE("lost-cell", findLostCells)                  \
  RULE("cut-sprite", findCutSprites)                \
  RULE("empty-clip", findEmptyClips)                \
  RULE("empty-frame", findEmptyFrames)              \
  RULE("doubled-loop-frame", findDoubledLoopFrames) \
  RULE("jitter", findJitter)                        \
  RULE("unequal-directions", findUnequalDirections) \
  RULE("lost-machine", findLostMachine)             \
  RULE("machine-circle", findMachineCircle)         \
  RULE("missing-clip", findMissingClips)            \
  RULE("machine-too-large", findMachineTooLarge)    \
  RULE("unreachable-state", findUnreachableStates)  \
  RULE("never-wins", findTransitionsThatNeverWin)   \
  RULE("left-at-once", findStatesLeftAtOnce)        \
  RULE("flicker", findFlicker)

namespace fb {

#define FLIPBOOK_DECLARE_RULE(name, function) RuleFunction function;
FLIPBOOK_CHECK_RULES(FLIPBOOK_DECLARE_RULE)
#undef FLIPBOOK_DECLARE_RULE

struct CheckRule {
  std::string_view name;
  RuleFunction* run;
};

#define FLIPBOOK_LIST_RULE(name, function) CheckRule{name, function},
inline constexpr std::array checkRules{FLIPBOOK_CHECK_RULES(FLIPBOOK_LIST_RULE)};
#undef FLIPBOOK_LIST_RULE

}  // namespace fb
