// Actions for a project that follows another's machine.
#pragma once

#include "editor/editor.hpp"

namespace fb {

bool followsMachine(const Editor& editor);
/// Returns the project that owns the followed machine or, while that is unknown, the one that is followed.
Path machineOwner(const Editor& editor);

void askToFollow(Editor& editor);
void followProject(Editor& editor, const Path& file);
void openMachineOwner(Editor& editor);
void stopFollowing(Editor& editor);

/// Gives the document a leader that has been read anew. That is no edit, so it makes no undo step.
void takeChangedLeader(Editor& editor);

}  // namespace fb
