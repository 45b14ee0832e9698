// Controls for the selected clip, which both the timeline and the inspector show.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Loop, once or a number of times.
void repeatControl(Ui& ui, float width);
/// A menu of the project's clips, under one for none. Returns the newly chosen one.
std::optional<ClipId> clipChoice(const Ui& ui, const char* id, ClipId current, std::string_view none, float width);
void playOrderControl(Ui& ui, float width);
/// The time of each selected frame, or of all, with its unit.
void frameTimeControl(Ui& ui, float width);

}  // namespace fb
