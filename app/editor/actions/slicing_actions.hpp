// Actions on how the sheet that shows is sliced.
#pragma once

#include "editor/editor.hpp"

namespace fb {

bool isApplied(const Sheet& sheet, const Reading& reading);
void useSlicing(Editor& editor, const Reading& reading);
/// Detects afresh, and applies the best reading.
void detectAgain(Editor& editor);
void findFreeCells(Editor& editor);
void addGrid(Editor& editor);
void removeGrid(Editor& editor);
/// A sheet that no clip uses yet is then detected again, since the colour was in the way.
void setBackgroundColour(Editor& editor, std::optional<Rgba> key);

void detectInRegion(Editor& editor, Rect region);
void drawFreeCell(Editor& editor, Rect rect);
std::vector<CellRef> pickedFreeCells(const Editor& editor);
void splitPickedCells(Editor& editor);
void mergePickedCells(Editor& editor);
void deletePickedCells(Editor& editor);

/// Plays that one of the proposed clips in the preview.
void showProposedClip(Editor& editor, int index);
/// Makes clips of the proposal, and of those for other sheets that have none, and starts naming the first.
void takeProposal(Editor& editor);

}  // namespace fb
