// When a source is saved again, clips take over what changed in it, and keep what was changed in Flipbook.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// In `project` the sheet has its new source, and frames show their new cells; `old` is the project before that, with
/// the same clips and frames. `places` has the new number of each frame of the old source.
void followSource(Project& project, const Project& old, SheetId sheet, std::span<const int> places);

}  // namespace fb
