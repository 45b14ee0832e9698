#pragma once

#include "merge/versions.hpp"
#include "model/project.hpp"

namespace fb {

/// Changes ids, so that a part which is new on both sides has one id, and two different parts never do.
/// Both sides make the same part when they follow the same revised art, or add a parameter of one name. They give one
/// id to different parts when their version of Flipbook counted on from the highest.
void matchIds(Versions<Project>& versions);

}  // namespace fb
