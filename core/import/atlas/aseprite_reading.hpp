// Chooses how to read the frames' names in a sheet from Aseprite.
#pragma once

#include "import/atlas/aseprite_timeline.hpp"

namespace fb {

/// Takes the first reading that agrees with the tags. `tiles` has each region's place in a grid, or is empty. Returns
/// none if the regions are to be taken in their order; where that is a guess, it adds a note.
std::optional<SheetTimelines> readAsepriteTimelines(const AtlasText& atlas, std::span<const Point> tiles,
                                                    std::vector<std::string>& notes);
/// For a sprite without tags: whether the gaps in its numbers are empty frames.
bool leavesOutFrames(const AtlasText& atlas, const SpriteTimeline& sprite);

}  // namespace fb
