#include "editor/actions/slicing_actions.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/session/mending.hpp"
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

/// The order of free cells does not count, as each edit sorts them anew.
bool hasSameCells(const Sheet& sheet, const Slicing& slicing) {
  if (sheet.grid != slicing.grid || sheet.freeCells.size() != slicing.islands.size()) return false;
  std::set<std::array<int, 4>> rects;
  for (const Rect rect : slicing.islands) rects.insert({rect.x, rect.y, rect.w, rect.h});
  return std::ranges::all_of(sheet.freeCells, [&](const FreeCell& cell) {
    return rects.contains({cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h});
  });
}

void replaceSlicing(Editor& editor, const Slicing& slicing) {
  editor.edit("Change slicing",
              [&](Project& project) { applySlicing(project, editor.selection().sheet, slicing, shownPixels(editor)); });
  changeMending(editor, [&](Mending& mending) { mending.applied = slicing; });
  unpickCells(editor);
}

void offerSlicing(Editor& editor, const Slicing& slicing, bool asksFirst) {
  if (!asksFirst || hasSameCells(*editor.sheet(), slicing)) return replaceSlicing(editor, slicing);
  const char* origin = editor.sheet()->cutByHand ? "were cut by hand" : "may have been cut by hand";
  editor.dialog = Question{
      .title = "Replace the cells?",
      .text =
          fmt::format("The cells of {} {}. Slicing it anew replaces them all, and the frames of its clips move to the "
                      "new cells.",
                      sheetName(*editor.sheet()), origin),
      .answers = {{"Keep my cells", {}}, {"Replace them", [slicing](Editor& e) { replaceSlicing(e, slicing); }}}};
}

}  // namespace

bool isApplied(const Sheet& sheet, const Slicing& slicing) {
  return sheet.grid == slicing.grid && std::ranges::equal(sheet.freeCells, slicing.islands, {}, &FreeCell::rect);
}

bool mayBeCutByHand(const Editor& editor) {
  const Sheet& sheet = *editor.sheet();
  if (sheet.cutByHand) return true;
  // Older projects do not say who cut them, nor does a grid from the command line. What detection finds is no loss.
  const auto isPresent = [&](const Slicing& slicing) { return hasSameCells(sheet, slicing); };
  const auto detection = editor.session().detections.find(sheet.id);
  if (isPresent(*mendingOf(editor).applied) || cellCount(sheet) == 0) return false;
  if (detection == editor.session().detections.end()) return !sheet.freeCells.empty();
  return std::ranges::none_of(detection->second.slicings, isPresent);
}

void useSlicing(Editor& editor, const Slicing& slicing) { offerSlicing(editor, slicing, mayBeCutByHand(editor)); }

void detectAgain(Editor& editor) {
  const BitmapRef pixels = editor.document().pixelsOf(editor.selection().sheet);
  editor.runJob("Finding the cells", [pixels, name = sheetName(*editor.sheet())](const Progress& progress) -> Action {
    return [detection = detectCells(*pixels, name, progress)](Editor& e) {
      const bool wasDetected = e.session().detections.contains(e.selection().sheet) && !mayBeCutByHand(e);
      e.session().detections[e.selection().sheet] = detection;
      e.session().select(SheetSelected{});
      const bool isSame = hasSameCells(*e.sheet(), detection.slicings.front());
      offerSlicing(e, detection.slicings.front(), !wasDetected && mayBeCutByHand(e));
      if (hasSameCells(*e.sheet(), detection.slicings.front()))
        e.showNotice(fmt::format("Found {}{}.", counted(cellCount(*e.sheet()), "cell"), isSame ? ", as before" : ""));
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

}  // namespace fb
