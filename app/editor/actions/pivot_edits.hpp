#pragma once

#include "editor/session/document.hpp"
#include "edits/frame_edits.hpp"

namespace fb {

/// Moves the pivot of `frames`, or of the whole clip if that is empty. `by` is as seen on screen.
Edit pivotDrag(ClipId clip, FrameIds frames, PointF by);
/// Moves the sheet's pivot, and the pivots of clips and frames that use the sheet. `by` is in cell coordinates.
Edit sheetPivotDrag(SheetId sheet, PointF by);
/// Without a `pivot`, cells use their bottom centre, and free cells their feet.
Edit sheetPivotEdit(SheetId sheet, std::optional<PointF> pivot);
/// Sets the pivot of `frames`, or of the whole clip if that is empty. Without a `pivot`, they inherit one again.
Edit pivotEdit(ClipId clip, FrameIds frames, std::optional<PointF> pivot);

}  // namespace fb
