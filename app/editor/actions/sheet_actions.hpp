#pragma once

#include "editor/editor.hpp"
#include "editor/geometry/cell_picking.hpp"

namespace fb {

/// For the sheet that shows, of which there must be one.
CellPicker pickerOf(const Editor& editor);

void showSheet(Editor& editor, SheetId sheet);
/// Picks those of `cells` that are not among `kept`, after them.
void pickCells(Editor& editor, const Cells& cells, Cells kept = {});
/// Whatever else is selected stays so.
void unpickCells(Editor& editor);
/// Adds the cell to the selection or takes it out. Shift adds the range up to it; Ctrl adds it once more.
void clickCell(Editor& editor, CellKey cell, bool shift, bool ctrl);
void removeShownSheet(Editor& editor);

Edit gridEdit(SheetId sheet, Grid grid);

}  // namespace fb
