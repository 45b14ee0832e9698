#pragma once

#include "merge/versions.hpp"
#include "model/project.hpp"

namespace fb {

/// Deleting a state or parameter also changes the transitions round it. This repeats each side's deletions in the other
/// two versions, where that loses no edit, so that those side effects are not taken for edits that conflict.
void shareMachineDeletions(Versions<Project>& versions);

}  // namespace fb
