// Gives a job the pixels of a layered character.
#pragma once

#include "export/loading/scaling.hpp"

namespace fb {

/// Both start from a job whose images are the sheets, and whose sprites are those of frames. They leave each frame's
/// sprite showing the project's outfit, flattened in that frame's layer order.
///
/// This one removes the layers, and reads only the parts that are worn.
Result<> flattenLayers(ExportJob& job, const Project& project);
/// This one also gives each part its sprites. If the job is scaled, `scaler` has planned it; otherwise it is null.
/// Parts are scaled before they are flattened, so that a game which draws them gets the frame's own pixels.
Result<> loadLayers(ExportJob& job, const Project& project, Scaler* scaler);

}  // namespace fb
