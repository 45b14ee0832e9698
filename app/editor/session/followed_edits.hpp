// What an edit may do in a project that follows another's machine.
#pragma once

#include "storage/followed_machine.hpp"

namespace fb {

/// Binds the project's machine again, if `leader` is the one that it follows and could be read.
void bindToLeader(Project& project, const Leader& leader);
/// Binds `edited` again, or refuses an edit of `before` that this would undo.
Result<> finishFollowerEdit(Project& edited, const Project& before, const Leader& leader);

}  // namespace fb
