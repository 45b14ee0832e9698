// When an Aseprite file is saved again, the layers take over what changed in it, and keep what was changed in Flipbook.
#pragma once

#include "revision/revision.hpp"

namespace fb {

/// In `project` the frames have followed `revision` already; `old` is the project before that.
void followSourceLayers(Project& project, const Project& old, const Revision& revision);

}  // namespace fb
