// The pixels of the parts that a character wears.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// For each worn part, its drawings on the sheets where it has any.
using WornPixels = std::map<PartId, SheetPixels>;

struct LoadedPart {
  SheetPixels pixels;
  std::optional<Error> problem;  ///< Why the first of its files that is left out cannot be shown.
};

/// Reads a part for each sheet of `originals`. `skin` may be null. This decodes images, so call it in a job.
LoadedPart loadPartForSheets(const Project& project, const Part& part, const SheetPixels& originals,
                             const Skin* skin = nullptr);

/// Returns null if the part has no drawings on that sheet, or they are not loaded.
BitmapRef wornPixelsOf(const WornPixels& worn, PartId part, SheetId sheet);

}  // namespace fb
