// Pivots that come from the pixels.
#pragma once

#include "edits/frame_edits.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

enum class Anchor : std::uint8_t { Feet, Mass };

/// Returns the anchor relative to the cell's corner, or none if the cell has no ink.
std::optional<PointF> findAnchor(const Project& project, const SheetPixels& pixels, CellRef cell, Anchor anchor);

/// Moves the pivots of `frames` by whole pixels, so that their anchors line up at the median position.
void steadyFrames(Project& project, const SheetPixels& pixels, ClipId clip, const FrameIds& frames, Anchor anchor);

}  // namespace fb
