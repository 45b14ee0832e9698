// Controls for the selected clips, which both the timeline and the inspector show.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Chooses between looping, playing once and playing a number of times.
void repeatControl(Ui& ui, float width);
/// Draws a menu of the project's clips, headed by the entry `none`. Returns the newly chosen clip.
std::optional<ClipId> clipChoice(const Ui& ui, const char* id, ClipId current, std::string_view none, float width);
void playOrderControl(Ui& ui, float width);
/// Edits the duration of the selected frames, or else of all frames, and its unit.
void frameTimeControl(Ui& ui, float width);
/// Stretches the selected frames, or else each selected clip, to the time that is typed.
void totalTimeControl(Ui& ui, float width);
/// Says what these controls apply to.
void scopeLabel(const Ui& ui, float width);

/// Says why the shown clip plays for longer than its frames last together, such as `there and back`. It may be empty.
std::string whyLongerThanTotal(const Editor& editor);

}  // namespace fb
