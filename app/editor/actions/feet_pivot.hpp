#pragma once

#include "editor/editor.hpp"
#include "edits/pivot_setting.hpp"

namespace fb {

/// Puts the pivot of the selected sheet, clips or frames on the ground between the feet. `setPivot` makes that edit.
void putPivotAtFeet(Editor& editor, const std::function<Edit(PivotPlace)>& setPivot);

}  // namespace fb
