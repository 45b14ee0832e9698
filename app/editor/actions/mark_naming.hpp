#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Makes an action that renames the mark in the clips that are selected now, as the click that ends the typing may
/// select others before it runs. It asks first if that would replace another mark on some frame.
Action markNaming(const Editor& editor, const Mark& mark, const std::string& name);
/// Renames the mark in every clip. It asks first if the name is in use, as the two then become one.
void setMarkNameEverywhere(Editor& editor, const Mark& mark, const std::string& name);

}  // namespace fb
