// Working with the slicings that detection has found.
#pragma once

#include "slicing/detect.hpp"

namespace fb {

/// A detection offers no more than this many.
constexpr std::size_t maxSlicings = 3;

/// Returns the slicing's islands, or those cells of its grid that have ink, in reading order.
std::vector<Rect> inkedCellsOf(const Slicing& slicing, const Bitmap& sheet);
/// Turns a slicing of `part`, which was cropped from a sheet at `corner`, into free cells of that sheet.
Slicing asFreeCellsAt(const Slicing& slicing, const Bitmap& part, Point corner);
/// Puts a slicing that is known from more than the image first. What was detected stays on offer.
void preferSlicing(Detection& detection, const Slicing& slicing, bool isCertain);

}  // namespace fb
