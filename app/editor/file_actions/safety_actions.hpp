// Actions that protect work from a killed editor, and from a project file that changes on disk.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Asks about unsaved work that an earlier editor left, if there is any.
void offerRecovery(Editor& editor);
/// If the project's file has changed, reloads it or, with unsaved edits, asks.
void followProjectFile(Editor& editor);

}  // namespace fb
