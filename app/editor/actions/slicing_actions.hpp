// Actions that change the slicing of the shown sheet.
#pragma once

#include "editor/editor.hpp"

namespace fb {

bool isApplied(const Sheet& sheet, const Slicing& slicing);
/// Whether replacing the shown sheet's cells could lose the artist's work. Actions that would then ask first.
bool mayBeCutByHand(const Editor& editor);
void useSlicing(Editor& editor, const Slicing& slicing);
/// Runs detection again, and applies the best slicing.
void detectAgain(Editor& editor);
void findFreeCells(Editor& editor);
void addGrid(Editor& editor);
void removeGrid(Editor& editor);

void detectInRegion(Editor& editor, Rect region);
void drawFreeCell(Editor& editor, Rect rect);

}  // namespace fb
