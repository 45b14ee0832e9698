// The first release took only the still picture of an animated PNG, and ignored orientation tags. Its projects do not
// say so, but their sizes and fingerprints show it, and they must go on showing the same drawings.
#pragma once

#include "image/image_file.hpp"
#include "model/sheet.hpp"

namespace fb {

/// Returns `AsStored` if the sheet's cells were cut from the still picture of its files, as that is stored.
Reading readingOf(const Sheet& sheet);
/// Whether `file` is turned or animated, so that the two readings differ.
bool hasTwoReadings(const Path& file);

}  // namespace fb
