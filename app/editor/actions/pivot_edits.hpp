#pragma once

#include "editor/editor.hpp"
#include "edits/frame_edits.hpp"
#include "edits/pivot_setting.hpp"

namespace fb {

/// Moves the pivot of `frames`, or of the whole clip if that is empty. `by` is as seen on screen.
Edit pivotDrag(ClipId clip, FrameIds frames, PointF by);
/// Moves the pivot of the selected frames, or else of the selected clips.
Edit selectedPivotDrag(const Editor& editor, PointF by);
/// Moves the sheet's pivot, and the pivots of clips and frames that use the sheet. `by` is in cell coordinates.
Edit sheetPivotDrag(SheetId sheet, PointF by);
/// Sets the pivot of a grid's cells. Without a `place`, they use their bottom centre.
Edit gridPivotEdit(SheetId sheet, std::optional<PivotPlace> place);
/// Sets the pivot of `frames`, or of the whole clips if that is empty. Without a `place`, they inherit one again.
Edit pivotEdit(std::vector<ClipId> clips, FrameIds frames, std::optional<PivotPlace> place);
/// Gives the shown frame's pivot to every frame that comes from its sheet.
void usePivotForSheet(Editor& editor);

}  // namespace fb
