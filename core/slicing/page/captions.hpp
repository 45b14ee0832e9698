// Finds the writing on a page, which is no frame: captions and credits.
#pragma once

#include <functional>

#include "image/ink.hpp"
#include "slicing/page/network.hpp"

namespace fb {

/// Returns the log odds that the line in that place is writing.
using TextJudge = std::function<float(Rect, const Evidence&)>;

/// Lines of text, each with its frame if it has one. A sheet that is mostly text is a font, and has no captions.
std::vector<Rect> findCaptions(const Bitmap& sheet, const Ink& ink, const TextJudge& judge);
/// For what is left of a sheet whose frames lay on boxes. There, thin strokes of one colour need no other proof.
std::vector<Rect> findCaptionsOfBoxes(const Bitmap& sheet, const Ink& ink);

}  // namespace fb
