// How boxes, points and events look, in the preview, the playground and the timeline alike.
#pragma once

#include "edits/marks.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// Each name has its own.
ImU32 markColour(const Mark& mark);
const char* markIcon(MarkKind kind);

/// The selected one gets handles. With `named`, each has its name beside it.
void drawPoseMarks(const flipbook::Pose& pose, const Camera& camera, const std::optional<Mark>& selected, bool named);
/// The clips that are attached to the pose's points, at that time.
void drawAttachments(const Project& project, const PosePainter& painter, const flipbook::Pose& pose, Flicks time,
                     const Camera& camera);
/// An event's name on a plate in the bottom left corner of `area`, which it takes off. `strength` is from 0 to 1.
void drawEventLabel(RectF& area, std::string_view text, const std::string& name, float strength);

}  // namespace fb
