#pragma once

#include "model/project.hpp"

namespace fb {

/// Makes the changes that follow from an edit of `before`: in the other sides of a set, and in transitions' windows.
/// Call it after each edit, before validating.
void finishEdit(Project& edited, const Project& before);

}  // namespace fb
