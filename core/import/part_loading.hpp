// Reading the pixels of a layer's part.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// Returns the part's drawings for `sheet`, laid out like it and in the part's colours; null if it has none there.
/// `original` is the sheet's own pixels. `skin` may be null: its swaps recolour every part, and its images stand in for
/// the sheet's own drawings. A part that does not fit the sheet is refused by name.
Result<BitmapRef> partPixels(const LayerStack& stack, const Part& part, const Sheet& sheet, const BitmapRef& original,
                             const Skin* skin = nullptr, const Progress& progress = {});

}  // namespace fb
