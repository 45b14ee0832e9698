// Edits of the lists of sheets and clips. An unknown id changes nothing.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// Gives the sheet a new id.
SheetId addSheet(Project& project, Sheet sheet);
/// Also removes the frames that show its cells.
void removeSheet(Project& project, SheetId sheet);

/// Returns `wanted`, or `wanted_2`, `wanted_3`... if that is taken.
std::string unusedClipName(const Project& project, std::string_view wanted);
/// Appends a looping clip, under `unusedClipName`.
ClipId addClip(Project& project, std::string_view name, std::span<const CellRef> cells,
               Flicks frameTime = defaultFrameTime);
/// Refuses an empty or taken name.
Result<> renameClip(Project& project, ClipId clip, std::string_view name);
/// The copy goes after the original.
ClipId duplicateClip(Project& project, ClipId clip);
/// Also removes the states that play the clip. Its mirrored copies are unlinked first, and so keep their frames.
void removeClip(Project& project, ClipId clip);
/// Puts `clip` before `before`, or last for `None`.
void moveClip(Project& project, ClipId clip, ClipId before);

/// Returns 1 for a name such as `run_right` or `runEast`, -1 for the other side, and 0 if it names none.
int sideInName(std::string_view name);
/// Returns `run_left` for `run_right` or `run`, and `runRight` for `runLeft`.
std::string mirroredName(std::string name);
/// Adds a mirrored copy after the original, under `mirroredName`.
ClipId addMirroredCopy(Project& project, ClipId originalId);
/// Makes a mirrored copy a clip of its own that looks the same.
void unlinkMirroredCopy(Project& project, ClipId clip);

}  // namespace fb
