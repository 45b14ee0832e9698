// Actions that change what counts as transparent in the shown sheet.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// If no clip uses the sheet yet, its cells are detected again, because the colour may have hidden them.
void setBackgroundColour(Editor& editor, const std::optional<Background>& background);
/// Adds a colour to those that are cleared already.
void addBackgroundColour(Editor& editor, Rgba colour);
void removeBackgroundColour(Editor& editor, std::size_t index);

}  // namespace fb
