// Reading a sheet's pixels from its files, as it is or in a skin.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// Makes the background colour transparent. Loose frames are composed as they were last laid out.
Result<BitmapRef> loadSheetPixels(const Sheet& sheet, const Progress& progress = {});
/// Leaves out the sheets that cannot be read.
SheetPixels loadReadablePixels(const Project& project);

/// Reads an image that stands in for the sheet's, whose size is `size`, in the way that the sheet's is read.
Result<Bitmap> readImageLikeSheet(const Path& image, const Sheet& sheet, Size size);
/// Returns `original` itself if the skin changes nothing. Refuses an image of another size than the sheet's.
Result<BitmapRef> skinnedPixels(const Skin& skin, const Sheet& sheet, const BitmapRef& original,
                                const Progress& progress = {});

}  // namespace fb
