#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Also shows the sheet that it is drawn from.
void selectClip(Editor& editor, ClipId clip);
/// The clip by which the list shows the selected one: itself, or the first of its set.
ClipId selectedListEntry(const Editor& editor);
void selectNeighbourClip(Editor& editor, int step);

/// Makes a clip of the picked cells, and starts naming it.
void makeClip(Editor& editor);
void startRenaming(Editor& editor);
/// Shows the first of some new clips, playing, and starts naming it.
void startNaming(Editor& editor, const std::vector<ClipId>& clips);
/// Goes on to name the next clip, or the one before, if there is one.
void renameNeighbour(Editor& editor, int step);
void setClipName(Editor& editor, ClipId clip, const std::string& name);
void duplicateSelectedClip(Editor& editor);
void deleteSelectedClip(Editor& editor);
void moveSelectedClip(Editor& editor, int step);
/// Between looping and playing once.
void toggleLoop(Editor& editor);
void makeMirroredCopy(Editor& editor);
void unlinkSelectedClip(Editor& editor);

/// An edit of what the clip plays; for a mirrored copy, that is its source's.
Edit motionEdit(ClipId clip, std::function<void(Motion&)> change);

}  // namespace fb
