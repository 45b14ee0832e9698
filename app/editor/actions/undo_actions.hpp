#pragma once

#include "editor/editor.hpp"

namespace fb {

void undo(Editor& editor);
void redo(Editor& editor);
/// Undoes or redoes up to `step`, and then shows `message` unless it is empty. If the step has another image or
/// background colour, a job reads the sheet first.
void goToStep(Editor& editor, std::size_t step, const std::string& message = {});

}  // namespace fb
