// Names for clips, from how they move.
#pragma once

#include <span>

#include "model/sheet_pixels.hpp"

namespace fb {

/// Renames those of `unnamed` whose motion is like that of an idle, a run, a jump, a fall, an attack, a flinch or a
/// death, and returns them. The project's other clips keep their names, which tell what the character already has.
/// Nothing is renamed where the clips do not look like one character's.
std::vector<ClipId> giveLikelyNames(Project& project, const SheetPixels& pixels, std::span<const ClipId> unnamed);

}  // namespace fb
