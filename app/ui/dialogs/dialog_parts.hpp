// What the dialogs share.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws a dialog's box in the middle of the window, and returns the area inside it.
RectF drawDialogBox(PointF size);
/// Adds text that wraps, with an icon in front of it that lines up with a checkbox.
void iconParagraph(const char* icon, std::string_view text, ImU32 colour);
bool pressedKey(const Ui& ui, Key key);
/// Closes the dialog and then runs `then`, which may open another.
void closeDialog(Ui& ui, Action then = {});
bool pressedEnter(const Ui& ui);
/// Returns how many rows down a list the arrow and page keys move in this frame.
int listStepsFromKeys(const Ui& ui);

}  // namespace fb
