#pragma once

#include "editor/session/document.hpp"
#include "edits/frame_edits.hpp"

namespace fb {

/// Moves the pivot by `by`, as seen on screen, for those frames or, with none, for the whole clip.
Edit pivotDrag(ClipId clip, FrameIds frames, PointF by);
/// Moves every pivot of the sheet's cells, also those that clips and frames have of their own. `by` is in the cell.
Edit sheetPivotDrag(SheetId sheet, PointF by);
/// No `pivot` is the bottom centre, or the feet of a free cell.
Edit sheetPivotEdit(SheetId sheet, std::optional<PointF> pivot);
/// Sets the pivot of those frames or, with none, of the clip and all its frames. No `pivot` inherits it again.
Edit pivotEdit(ClipId clip, FrameIds frames, std::optional<PointF> pivot);

}  // namespace fb
