#include "editor/actions/sheet_actions.hpp"

#include <set>

#include "edits/clip_edits.hpp"

namespace fb {

CellPicker pickerOf(const Editor& editor) {
  return {*editor.sheet(), editor.document.pixelsOf(editor.selection.sheet).get()};
}

void showSheet(Editor& editor, SheetId sheet) {
  editor.selection.sheet = sheet;
  editor.selection.focus = Selection::Focus::Sheet;
}

void selectCells(Editor& editor, const Cells& cells, bool add) {
  Cells& selected = editor.selection.cells;
  if (!add) selected.clear();
  const std::set<CellRef> present(selected.begin(), selected.end());
  std::ranges::copy_if(cells, std::back_inserter(selected), [&](CellRef cell) { return !present.contains(cell); });
  editor.selection.focus = Selection::Focus::Sheet;
}

void clickCell(Editor& editor, CellKey cell, bool shift, bool ctrl) {
  Cells& selected = editor.selection.cells;
  const CellRef clicked{editor.selection.sheet, cell};
  editor.selection.focus = Selection::Focus::Sheet;
  if (shift && !selected.empty() && selected.back().sheet == clicked.sheet) {
    selectCells(editor, pickerOf(editor).range(selected.back().key, cell), true);
  } else if (ctrl || std::erase(selected, clicked) == 0) {
    selected.push_back(clicked);
  }
}

void removeShownSheet(Editor& editor) {
  editor.edit("Remove sheet", [&](Project& project) { removeSheet(project, editor.selection.sheet); });
}

Edit gridEdit(SheetId sheet, Grid grid) {
  return [sheet, grid](Project& project) {
    if (Sheet* edited = project.editSheet(sheet)) edited->grid = grid;
  };
}

}  // namespace fb
