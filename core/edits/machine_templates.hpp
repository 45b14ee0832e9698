// Whole machines, wired from the names of the clips. Each replaces the machine that was there.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Idle, run, jump and fall follow the scene. Any other clip gets a key: one that ends plays through, a death for good.
void applyPlatformerTemplate(Project& project);
/// Stand and walk follow the scene, in all the directions that the clips have. Other clips as for the platformer.
void applyTopDownTemplate(Project& project);

}  // namespace fb
