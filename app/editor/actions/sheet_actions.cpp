#include "editor/actions/sheet_actions.hpp"

#include <set>

#include "edits/cell_edits.hpp"
#include "edits/clip_edits.hpp"

namespace fb {
namespace {

/// Returns the cells after the selected clip's last one, up to `last`. On many sheets, the next clip begins there.
Cells cellsAfterClip(const Editor& editor, CellKey last) {
  if (!editor.motion() || editor.motion()->frames.empty()) return {};
  const CellRef end = editor.motion()->frames.back().cell;
  const auto from = end.sheet == editor.selection().sheet ? cellNumber(*editor.sheet(), end.key) : std::nullopt;
  if (!from || cellNumber(*editor.sheet(), last) <= from) return {};
  return pickerOf(editor).range(cellByNumber(*editor.sheet(), *from + 1), last);
}

}  // namespace

CellPicker pickerOf(const Editor& editor) {
  CellPicker picker{*editor.sheet(), editor.document().pixelsOf(editor.selection().sheet).get()};
  for (const auto& [part, sheets] : editor.session().shownParts()) {
    if (sheets.contains(picker.sheet.id)) picker.parts.push_back(sheets.at(picker.sheet.id));
  }
  return picker;
}

void showSheet(Editor& editor, SheetId sheet) {
  editor.session().select({SheetSelected{}, sheet, editor.selection().clip, editor.selection().cells});
}

void pickCells(Editor& editor, const Cells& cells, Cells kept) {
  const std::set<CellRef> present(kept.begin(), kept.end());
  std::ranges::copy_if(cells, std::back_inserter(kept), [&](CellRef cell) { return !present.contains(cell); });
  editor.session().select({SheetSelected{}, editor.selection().sheet, editor.selection().clip, std::move(kept)});
}

void unpickCells(Editor& editor) {
  const Selection& now = editor.selection();
  editor.session().select({now.selected, now.sheet, now.clip});
}

void clickCell(Editor& editor, CellKey cell, bool shift, bool ctrl) {
  Cells picked = editor.selection().cells;
  const CellRef clicked{editor.selection().sheet, cell};
  Cells range;
  if (shift && !picked.empty() && picked.back().sheet == clicked.sheet) {
    range = pickerOf(editor).range(picked.back().key, cell);
  } else if (const auto rest = shift && picked.empty() ? cellsAfterClip(editor, cell) : Cells{}; !rest.empty()) {
    range = rest;
  } else if (ctrl || std::erase(picked, clicked) == 0) {
    picked.push_back(clicked);
  }
  pickCells(editor, range, std::move(picked));
}

void removeShownSheet(Editor& editor) {
  editor.edit("Remove sheet", [&](Project& project) { removeSheet(project, editor.selection().sheet); });
}

Edit gridEdit(SheetId sheet, Grid grid) {
  return [sheet, grid](Project& project) { setGrid(project, sheet, grid); };
}

}  // namespace fb
