// Reading the image of a part as it lies in its file.
#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

/// Makes its background transparent: the sheet's background colour where that fills much of it, or else one of its own.
/// Refuses an image that is not of `size`, the sheet's, and says what to do about that.
Result<BitmapRef> readPartImage(const Path& image, const Sheet& sheet, Size size);
/// Tells that refusal from one of a file that cannot be read.
bool isPartMisfit(const Error& error);

/// Returns a picture with ink wherever one of the two has, and in which a change of either shows. It is for judging
/// cells, not for showing.
Bitmap withInkOf(Bitmap combined, const Bitmap& part);

}  // namespace fb
