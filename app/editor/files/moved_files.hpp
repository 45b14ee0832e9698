// Pointing a project at files that have moved.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Returns an empty path if not even the root is there.
Path nearestFolderThatExists(Path folder);

/// True if a sheet, a skin or a part has that file, or if the project follows it.
bool usesFile(const Project& project, const Path& file);
/// Returns the sheet whose atlas file names that image, or null. Only the other tool can point the atlas elsewhere.
const Sheet* atlasNaming(const Project& project, const Path& image);

/// Puts `found` in the place of `sought`. Files move together, so each other missing file is taken too, if it lies
/// from `found` as it lay from `sought`. For loose frames, `found` may be their folder.
Result<Project> withFileLocated(Project project, const Path& sought, const Path& found);

/// Points the export to `file`, and the others that were beside it, into `folder`. That is the new place of its own
/// folder or of one above it, such as the game's.
void relocateExports(Project& project, const Path& file, const Path& folder);

}  // namespace fb
