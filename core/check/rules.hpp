// A new rule is a function declared here, and a line in the table of check.cpp.
#pragma once

#include "check/check.hpp"

namespace fb {

using Findings = std::vector<Finding>;
using Rule = void(const Project& project, const SheetPixels& pixels, Findings& found);

Rule findLostImages, findUnfittingSkins, findLostCells;
Rule findEmptyClips, findEmptyFrames, findDoubledLoopFrames, findUnequalDirections;
Rule findJitter;
Rule findCutSprites;
Rule findUnreachableStates, findTransitionsThatNeverWin;
Rule findStatesLeftAtOnce, findFlicker;

}  // namespace fb
