// How boxes, points and events look, in the preview, the playground and the timeline alike.
#pragma once

#include "edits/marks.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// Each name has its own colour.
ImU32 markColour(const Mark& mark);
const char* markIcon(MarkKind kind);

/// Draws a pose's boxes and points, with handles on the selected one. `named` adds their names.
void drawPoseMarks(const flipbook::Pose& pose, const Camera& camera, const std::optional<Mark>& selected, bool named);
/// Draws the pose as `PosePainter::draw` does, and makes a landmark of each clip that its points hold.
void drawCharacter(const PosePainter& painter, const flipbook::Pose& pose, Flicks time, const Camera& camera);
/// Draws an event's name at the bottom left of `area`, and cuts that row off `area`. `strength` is its opacity.
void drawEventLabel(RectF& area, std::string_view text, const std::string& name, float strength);

}  // namespace fb
