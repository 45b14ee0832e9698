// What the dialogs share.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// A plate in the middle of the window. Returns the room on it.
RectF drawDialogBox(PointF size);
bool pressedKey(const Ui& ui, Key key);
/// Closes the dialog and then runs `then`, which may open another.
void closeDialog(Ui& ui, Action then = {});
bool pressedEnter(const Ui& ui);
/// Down a list, by the arrow and page keys.
int listStepsFromKeys(const Ui& ui);

}  // namespace fb
