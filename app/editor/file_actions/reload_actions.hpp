#pragma once

#include "editor/editor.hpp"

namespace fb {

/// If the project's file has changed on disk, reloads it or, with unsaved edits, asks.
void followProjectFile(Editor& editor);

}  // namespace fb
