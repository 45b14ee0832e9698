#include "editor/actions/slicing_actions.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "edits/cell_edits.hpp"
#include "import/sheet_loading.hpp"
#include "revision/revision.hpp"

namespace fb {
namespace {

const Bitmap& shownPixels(const Editor& editor) { return *editor.document.pixelsOf(editor.selection.sheet); }

/// Runs an edit that makes cells, and selects them.
void makeCells(Editor& editor, std::string name, const std::function<std::vector<CellKey>(Project&, SheetId)>& make) {
  const SheetId sheet = editor.selection.sheet;
  Cells made;
  editor.edit(std::move(name), [&](Project& project) {
    for (const CellKey key : make(project, sheet)) made.push_back({sheet, key});
  });
  selectCells(editor, made);
}

}  // namespace

bool canSlice(const Editor& editor) {
  return editor.sheet() && !editor.sheet()->image.empty() && !followsSource(*editor.sheet()) &&
         editor.document.pixelsOf(editor.selection.sheet);
}

bool isApplied(const Sheet& sheet, const Reading& reading) {
  return sheet.grid == reading.grid && std::ranges::equal(sheet.freeCells, reading.islands, {}, &FreeCell::rect);
}

void useReading(Editor& editor, const Reading& reading) {
  editor.selection.cells.clear();
  editor.edit("Change slicing",
              [&](Project& project) { applyReading(project, editor.selection.sheet, reading, shownPixels(editor)); });
}

void detectAgain(Editor& editor) {
  const BitmapRef pixels = editor.document.pixelsOf(editor.selection.sheet);
  editor.runJob("Finding the cells", [pixels, name = sheetName(*editor.sheet())](const Progress&) -> Action {
    return [detection = detectCells(*pixels, name)](Editor& e) {
      e.detections[e.selection.sheet] = detection;
      e.selection.focus = Selection::Focus::Sheet;
      useReading(e, detection.readings.front());
    };
  });
}

void findFreeCells(Editor& editor) {
  const BitmapRef pixels = editor.document.pixelsOf(editor.selection.sheet);
  editor.runJob("Finding the cells", [pixels](const Progress&) -> Action {
    return [reading = Reading{.islands = findIslands(*pixels)}](Editor& e) { useReading(e, reading); };
  });
}

void addGrid(Editor& editor) {
  const Size image = editor.sheet()->size;
  editor.edit("Add grid", gridEdit(editor.selection.sheet, {.cell = {std::min(image.w, 32), std::min(image.h, 32)}}));
}

void removeGrid(Editor& editor) {
  editor.edit("Remove grid", [&](Project& project) { project.editSheet(editor.selection.sheet)->grid.reset(); });
}

void setKeyColour(Editor& editor, std::optional<Rgba> key) {
  const bool unused = propose(editor.document, editor.selection.sheet, Lines::Rows).has_value();
  editor.view.tool = SheetTool::Select;
  Sheet keyed = *editor.sheet();
  keyed.key = key;
  const bool detects = unused && key && !hasCellsOfFiles(keyed);
  editor.runJob("Reading " + sheetName(keyed), [keyed, detects](const Progress&) -> Action {
    const auto pixels = loadSheetPixels(keyed);
    if (!pixels) return errorAction("Could not read the image again", pixels.error());
    const Detection detection = detects ? detectCells(**pixels, sheetName(keyed)) : Detection();
    return [=](Editor& e) {
      if (detects) e.detections[keyed.id] = detection;
      e.edit("Change background colour", [&](Project& project) {
        project.editSheet(keyed.id)->key = keyed.key;
        e.document.offerPixels(keyed, *pixels);
        if (detects) applyReading(project, keyed.id, detection.readings.front(), **pixels);
      });
    };
  });
}

void detectInRegion(Editor& editor, Rect region) {
  makeCells(editor, "Detect in region",
            [&](Project& project, SheetId sheet) { return detectRegion(project, sheet, region, shownPixels(editor)); });
  if (editor.selection.cells.empty())
    editor.warn("There is nothing in that region.");
  else
    editor.view.tool = SheetTool::Select;
}

void drawFreeCell(Editor& editor, Rect rect) {
  makeCells(editor, "Draw cell", [&](Project& project, SheetId sheet) {
    const auto key = addFreeCell(project, sheet, rect, shownPixels(editor));
    return key ? std::vector{*key} : std::vector<CellKey>{};
  });
}

std::vector<CellRef> selectedFreeCells(const Editor& editor) {
  Cells cells;
  if (!canSlice(editor)) return cells;
  std::ranges::copy_if(editor.selection.cells, std::back_inserter(cells), [&](CellRef cell) {
    return cell.sheet == editor.selection.sheet && cell.key.row == CellKey::freeRow;
  });
  return cells;
}

void splitSelectedCells(Editor& editor) {
  makeCells(editor, "Split cells", [&](Project& project, SheetId) {
    std::vector<CellKey> parts;
    for (const CellRef cell : selectedFreeCells(editor)) {
      std::ranges::copy(splitFreeCell(project, cell, shownPixels(editor)), std::back_inserter(parts));
    }
    return parts;
  });
}

void mergeSelectedCells(Editor& editor) {
  editor.edit("Merge cells",
              [&](Project& project) { mergeFreeCells(project, selectedFreeCells(editor), shownPixels(editor)); });
}

void deleteSelectedCells(Editor& editor) {
  editor.edit("Delete cells", [&](Project& project) { removeFreeCells(project, selectedFreeCells(editor)); });
}

void takeProposal(Editor& editor) {
  std::vector<ClipId> taken;
  editor.edit("Take proposed clips", [&](Project& project) {
    for (const Shared<Sheet>& sheet : editor.project().sheets) {
      const bool shown = sheet->id == editor.proposal()->sheet;
      if (!shown && editor.view.declined.contains(sheet->id)) continue;
      const auto offer = shown ? editor.proposal() : propose(editor.document, sheet->id, {});
      if (!offer) continue;
      const auto clips = addRowClips(project, sheet->id, *editor.document.pixelsOf(sheet->id), offer->lines);
      std::ranges::copy(clips, std::back_inserter(taken));
    }
  });
  startNaming(editor, taken);
}

}  // namespace fb
