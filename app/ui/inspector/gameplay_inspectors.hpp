// The parts of the inspector for what a game reads: values and root motion.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Lists the values of the selected frames.
void inspectValues(Ui& ui);
/// Draws the field for the value that an event carries, if the active frames have the event.
void eventValueProperty(Ui& ui, const Mark& event);
/// Shows the root motion of the selected frames, or else of the clip.
void inspectRootMotion(Ui& ui);

}  // namespace fb
