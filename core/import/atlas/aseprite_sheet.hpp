// Undoes what the options of Aseprite's export do to the list of frames.
#pragma once

#include "import/atlas/atlas_text.hpp"

namespace fb {

/// Where the regions are not simply the frames of one sprite in order, turns the tags into `animations`, renumbers the
/// slices, and returns true. Every region keeps its place in the list, so cell numbers still go by the file: the first
/// layer of a frame gets the stack of all, and empty frames that were left out are appended.
Result<bool> arrangeAsepriteSheet(AtlasText& atlas);

}  // namespace fb
