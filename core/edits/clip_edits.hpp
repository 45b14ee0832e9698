// Edits of the list of sheets and clips. One that names something unknown changes nothing.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// Gives the sheet a new id.
SheetId addSheet(Project& project, Sheet sheet);
/// Also removes the frames that show its cells.
void removeSheet(Project& project, SheetId sheet);

/// `wanted`, or `wanted_2`, `wanted_3`... if that is taken.
std::string unusedClipName(const Project& project, std::string_view wanted);
/// Appends a looping clip, under `unusedClipName`.
ClipId addClip(Project& project, std::string_view name, std::span<const CellRef> cells,
               Flicks frameTime = defaultFrameTime);
/// Refuses an empty or taken name.
Result<> renameClip(Project& project, ClipId clip, std::string_view name);
/// The copy goes after the original.
ClipId duplicateClip(Project& project, ClipId clip);
/// Its mirrored copies are unlinked first, and so keep their frames. States that play it go with it.
void removeClip(Project& project, ClipId clip);
/// Puts `clip` before `before`, or last for `None`.
void moveClip(Project& project, ClipId clip, ClipId before);

/// Adds, after `source`, a clip that follows it mirrored: `run_left` for `run_right` or `run`, `runRight` for
/// `runLeft`.
ClipId addMirroredCopy(Project& project, ClipId source);
/// Makes a mirrored copy a clip of its own that looks the same.
void unlinkMirroredCopy(Project& project, ClipId clip);

}  // namespace fb
