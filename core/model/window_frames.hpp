// Where a transition's `fromFrame` window opens, in each state that it leaves.
#pragma once

#include <map>
#include <vector>

#include "model/project.hpp"

namespace fb {

/// The index of the frame that `transition` waits for in that state's clip; 0 if it waits for none.
/// All sides of a set of directions share the index of the side that the state names.
int windowPosition(const Project& project, const Transition& transition, const State& state);
/// The source states, by the index that the window has in them. Most transitions have one entry.
std::map<int, std::vector<StateId>> windowPositions(const Project& project, const Transition& transition);
/// The lowest of those indices. The editor shows it, and a new source state starts with it.
int earliestWindowPosition(const Project& project, const Transition& transition);

/// Makes every window name a frame of each clip that its source states play. Call it after an edit of `before`.
/// A window whose frame was deleted moves to the next one left. In a clip that is new to a state, it keeps its index.
void keepWindowsOnFrames(Project& edited, const Project& before);

}  // namespace fb
