// Starting a new character like the open one.
#pragma once

#include "editor/editor.hpp"

namespace fb {

void askForCharacterLikeThis(Editor& editor);
/// Opens an untitled project of `files` in place of this one, after offering to save unsaved changes.
void newCharacterLikeThis(Editor& editor, const std::vector<Path>& files);

}  // namespace fb
