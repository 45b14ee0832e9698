// Where a character's pivot belongs, in cells that leave room round its feet.
#pragma once

#include "edits/pivot_setting.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// Returns a few of the cells, spread over them all, which are enough to find the ground.
std::vector<CellRef> enoughCellsToStandOn(std::span<const CellRef> cells);
/// Returns the point on the ground between the feet, or none if no cell has solid ink.
std::optional<PivotPlace> findPlaceOfFeet(const Project& project, const SheetPixels& pixels,
                                          std::span<const CellRef> cells);

/// Whether anyone has chosen a pivot for one of the clip's frames: the artist, an imported file or detection.
bool hasChosenPivot(const Project& project, const Clip& clip);
/// Returns the feet of a clip at rest, if it would be seen to float above the bottom centre, or stand beside it.
std::optional<PivotPlace> findLikelyPivot(const Project& project, const SheetPixels& pixels, const Clip& resting);

}  // namespace fb
