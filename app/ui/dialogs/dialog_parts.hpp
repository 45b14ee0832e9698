// What the dialogs share.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws a dialog's box in the middle of the window, and returns the area inside it.
RectF drawDialogBox(PointF size);
/// Adds text that wraps, with an icon in front of it that lines up with a checkbox.
void iconParagraph(const char* icon, std::string_view text, ImU32 colour);
/// Draws a path and then `after` on one line, without as many of its middle folders as do not fit.
void drawPathLine(RectF box, const Path& path, ImU32 colour, Host::Font font = Host::Font::Body,
                  std::string_view after = {});
bool pressedKey(const Ui& ui, Key key);
/// Closes the dialog and then runs `then`, which may open another.
void closeDialog(Ui& ui, Action then = {});
bool pressedEnter(const Ui& ui);
/// Returns how many rows down a list the arrow and page keys move in this frame.
int listStepsFromKeys(const Ui& ui);

}  // namespace fb
