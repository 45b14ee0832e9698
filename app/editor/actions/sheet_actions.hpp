#pragma once

#include "editor/editor.hpp"
#include "editor/geometry/cell_picking.hpp"

namespace fb {

/// Returns a picker for the shown sheet. A sheet must be shown.
CellPicker pickerOf(const Editor& editor);

void showSheet(Editor& editor, SheetId sheet);
/// Picks `kept`, followed by each of `cells` that is not among them.
void pickCells(Editor& editor, const Cells& cells, Cells kept = {});
/// The rest of the selection is kept.
void unpickCells(Editor& editor);
/// Picks or unpicks the cell. Shift adds the range up to it, and Ctrl picks it a second time.
void clickCell(Editor& editor, CellKey cell, bool shift, bool ctrl);
void removeShownSheet(Editor& editor);

Edit gridEdit(SheetId sheet, Grid grid);

}  // namespace fb
