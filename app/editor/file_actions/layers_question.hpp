// Asks whether the layers of an Aseprite file are kept apart.
#pragma once

#include "editor/editor.hpp"
#include "import/import.hpp"

namespace fb {

/// Returns the action that passes the import to `then`, after the question if a file has several layers. It reads the
/// files, so call it in a job.
Action askingAboutLayers(Imported flattened, const std::function<void(Editor&, const Imported&)>& then);

}  // namespace fb
