#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the boxes that are proposed for the shown frame, dashed, and the names of its proposed events.
void drawProposedMarks(const Editor& editor, const Camera& camera);

}  // namespace fb
