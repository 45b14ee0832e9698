// Pivots that come from the pixels.
#pragma once

#include "edits/frame_edits.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

enum class Anchor : std::uint8_t { Feet, Mass };

/// From the cell's corner. None without ink.
std::optional<PointF> findAnchor(const Project& project, const SheetPixels& pixels, CellRef cell, Anchor anchor);

/// Moves the pivots of those frames by whole pixels, so that each anchor shows where the middle one does now.
void steadyFrames(Project& project, const SheetPixels& pixels, ClipId clip, const FrameIds& frames, Anchor anchor);

}  // namespace fb
