// A frame whose cell a correction removes gets its drawing back when a later one gives that a cell again.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Keeps the fingerprint of each drawing that a frame has lost since `before`, which has the same clips and frames.
void rememberLostDrawings(Project& project, const Project& before, SheetId id, const Bitmap& pixels);
/// `old` is the sheet before the correction, and `fresh` has just the cells that it added.
void giveBackDrawings(Project& project, const Sheet& old, const Sheet& fresh, const Bitmap& pixels);

}  // namespace fb
