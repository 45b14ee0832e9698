// Templates that build a whole machine from the names of the clips. Each replaces the machine that was there.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Idle, run, jump and fall follow the scene. Every other clip gets a key. A finite clip then plays to its end, and a
/// death is never left.
void applyPlatformerTemplate(Project& project);
/// Stand and walk follow the scene, in all the directions that the clips have. Other clips get keys, as in a
/// platformer.
void applyTopDownTemplate(Project& project);

}  // namespace fb
