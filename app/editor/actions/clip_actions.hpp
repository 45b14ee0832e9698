#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Also shows the sheet that the clip's first frame comes from.
void selectClip(Editor& editor, ClipId clip);
/// Returns the selected clip or, if it is in a direction set, the set's first clip.
ClipId selectedListEntry(const Editor& editor);
void selectNeighbourClip(Editor& editor, int step);

/// Makes a clip of the picked cells, and starts naming it.
void makeClip(Editor& editor);
void startRenaming(Editor& editor);
/// Plays the first of the new `clips`, and starts naming it.
void startNaming(Editor& editor, const std::vector<ClipId>& clips);
/// Goes on to name the next clip, or the one before, if there is one.
void renameNeighbour(Editor& editor, int step);
void setClipName(Editor& editor, ClipId clip, const std::string& name);
void moveSelectedClip(Editor& editor, int step);

/// These act on all the selected clips.
void duplicateSelectedClip(Editor& editor);
void deleteSelectedClip(Editor& editor);
bool isLooping(const Editor& editor);
/// Switches between looping and playing once.
void toggleLoop(Editor& editor);
void makeMirroredCopy(Editor& editor);
void unlinkSelectedClip(Editor& editor);

void toggleFacesLeft(Editor& editor);

/// Makes an edit of the clip's motion. For a mirrored copy, it changes the original's.
Edit motionEdit(ClipId clip, std::function<void(Motion&)> change);

}  // namespace fb
