// What a sheet's revision means for the parts that have images of their own.
#pragma once

#include "revision/revision.hpp"

namespace fb {

/// Where several cells of the sheet look the same, or are blank, the drawings of its parts tell which one a frame has
/// gone to. It reads their images.
void correctMovesByParts(Revision& revision, const LayerStack& stack);
/// Makes what each part remembers go with the sheet's drawings to their new cells. It takes the parts' images for
/// unchanged; reading them then finds whether they have been rearranged too.
void movePartsToNewCells(Project& project, const Revision& revision);

}  // namespace fb
