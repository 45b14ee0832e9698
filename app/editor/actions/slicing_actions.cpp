#include "editor/actions/slicing_actions.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "edits/cell_edits.hpp"
#include "import/sheet_loading.hpp"
#include "revision/revision.hpp"

namespace fb {
namespace {

const Bitmap& shownPixels(const Editor& editor) { return *editor.document().pixelsOf(editor.selection().sheet); }

/// Runs an edit that makes cells, and picks them.
void makeCells(Editor& editor, std::string name, const std::function<std::vector<CellKey>(Project&, SheetId)>& make) {
  const SheetId sheet = editor.selection().sheet;
  Cells made;
  editor.edit(std::move(name), [&](Project& project) {
    for (const CellKey key : make(project, sheet)) made.push_back({sheet, key});
  });
  pickCells(editor, made);
}

}  // namespace

bool isApplied(const Sheet& sheet, const Slicing& slicing) {
  return sheet.grid == slicing.grid && std::ranges::equal(sheet.freeCells, slicing.islands, {}, &FreeCell::rect);
}

void useSlicing(Editor& editor, const Slicing& slicing) {
  editor.edit("Change slicing",
              [&](Project& project) { applySlicing(project, editor.selection().sheet, slicing, shownPixels(editor)); });
  unpickCells(editor);
}

void detectAgain(Editor& editor) {
  const BitmapRef pixels = editor.document().pixelsOf(editor.selection().sheet);
  editor.runJob("Finding the cells", [pixels, name = sheetName(*editor.sheet())](const Progress& progress) -> Action {
    return [detection = detectCells(*pixels, name, progress)](Editor& e) {
      e.session().detections[e.selection().sheet] = detection;
      e.session().select(SheetSelected{});
      useSlicing(e, detection.slicings.front());
    };
  });
}

void findFreeCells(Editor& editor) {
  const BitmapRef pixels = editor.document().pixelsOf(editor.selection().sheet);
  editor.runJob("Finding the cells", [pixels](const Progress& progress) -> Action {
    auto islands = sliceIntoIslands(*pixels, progress);
    if (!islands) return errorAction("Could not find the cells", islands.error());
    return [slicing = Slicing{.islands = std::move(*islands)}](Editor& e) { useSlicing(e, slicing); };
  });
}

void addGrid(Editor& editor) {
  const Size image = editor.sheet()->size;
  editor.edit("Add grid", gridEdit(editor.selection().sheet, {.cell = {std::min(image.w, 32), std::min(image.h, 32)}}));
}

void removeGrid(Editor& editor) {
  editor.edit("Remove grid", [&](Project& project) { setGrid(project, editor.selection().sheet, std::nullopt); });
}

void detectInRegion(Editor& editor, Rect region) {
  const SheetId sheet = editor.selection().sheet;
  const BitmapRef pixels = editor.document().pixelsOf(sheet);
  editor.runJob("Finding the cells", [=, sliced = editor.project()](const Progress& progress) mutable -> Action {
    std::vector<CellKey> found = detectRegion(sliced, sheet, region, *pixels, progress);
    return [sliced, found = std::move(found)](Editor& e) {
      makeCells(e, "Detect in region", [&](Project& project, SheetId) {
        project = sliced;
        return found;
      });
      if (found.empty())
        e.showProblem("There is nothing in that region.");
      else
        e.view().tool = SheetTool::Pick;
    };
  });
}

void drawFreeCell(Editor& editor, Rect rect) {
  makeCells(editor, "Draw cell", [&](Project& project, SheetId sheet) {
    const auto key = addFreeCell(project, sheet, rect, shownPixels(editor));
    return key ? std::vector{*key} : std::vector<CellKey>{};
  });
}

std::vector<CellRef> pickedFreeCells(const Editor& editor) {
  Cells cells;
  if (!editor.session().canSlice()) return cells;
  std::ranges::copy_if(editor.selection().cells, std::back_inserter(cells), [&](CellRef cell) {
    return cell.sheet == editor.selection().sheet && cell.key.row == CellKey::freeRow;
  });
  return cells;
}

void splitPickedCells(Editor& editor) {
  makeCells(editor, "Split cells", [&](Project& project, SheetId) {
    std::vector<CellKey> parts;
    for (const CellRef cell : pickedFreeCells(editor)) {
      std::ranges::copy(splitFreeCell(project, cell, shownPixels(editor)), std::back_inserter(parts));
    }
    return parts;
  });
}

void mergePickedCells(Editor& editor) {
  editor.edit("Merge cells",
              [&](Project& project) { mergeFreeCells(project, pickedFreeCells(editor), shownPixels(editor)); });
}

void deletePickedCells(Editor& editor) {
  editor.edit("Delete cells", [&](Project& project) { removeFreeCells(project, pickedFreeCells(editor)); });
}

void showProposedClip(Editor& editor, int index) {
  editor.session().proposals.show(index);
  pickCells(editor, {});
}

void takeProposal(Editor& editor) {
  std::vector<ClipId> taken;
  editor.edit("Take proposed clips", [&](Project& project) {
    for (const Shared<Sheet>& sheet : editor.project().sheets) {
      const bool shown = sheet->id == editor.proposal()->sheet;
      if (!shown && editor.session().proposals.wasDeclined(sheet->id)) continue;
      const auto offer = shown ? editor.proposal() : propose(editor.document(), sheet->id, {});
      if (!offer) continue;
      const auto clips = addRowClips(project, sheet->id, *editor.document().pixelsOf(sheet->id), offer->lines);
      std::ranges::copy(clips, std::back_inserter(taken));
    }
  });
  startNaming(editor, taken);
}

}  // namespace fb
