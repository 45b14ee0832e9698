#pragma once

#include "document.hpp"
#include "frame_edits.hpp"

namespace fb {

/// Moves the pivot by `by`, as seen on screen, for those frames or, with none, for the whole clip.
Edit pivotDrag(ClipId clip, FrameIds frames, PointF by);
/// Sets the pivot of those frames or, with none, of the clip and all its frames. No `pivot` inherits it again.
Edit pivotEdit(ClipId clip, FrameIds frames, std::optional<PointF> pivot);

}  // namespace fb
