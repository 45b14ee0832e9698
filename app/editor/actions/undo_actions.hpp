#pragma once

#include "editor/editor.hpp"

namespace fb {

void undo(Editor& editor);
void redo(Editor& editor);
/// Undoes or redoes up to that step of the history, and then tells the user `message`, if there is one. Where the step
/// has another image or key colour, a job reads the sheet first.
void goToStep(Editor& editor, std::size_t step, const std::string& message = {});

}  // namespace fb
