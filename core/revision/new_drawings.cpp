#include "revision/new_drawings.hpp"

#include "base/rects.hpp"
#include "edits/cell_edits.hpp"
#include "edits/free_cells.hpp"
#include "edits/line_joining.hpp"
#include "edits/steady_rows.hpp"
#include "import/row_clips.hpp"
#include "revision/drawing_search.hpp"

namespace fb {
namespace {

std::optional<CellKey> cellOfNewDrawing(const Sheet& sheet, Rect drawing) { return cellAt(sheet, middleOf(drawing)); }

Lines linesOfClips(const Project& project, SheetId sheet) {
  int downward = 0;
  for (const Shared<Clip>& clip : project.clips) {
    const std::vector<Frame>& frames = clip->motion.frames;
    for (std::size_t i = 1; i < frames.size(); ++i) {
      const CellRef a = frames[i - 1].cell, b = frames[i].cell;
      if (a.sheet != sheet || b.sheet != sheet || a == b) continue;
      downward += a.key.row >= 0 && a.key.column == b.key.column ? 1 : -1;
    }
  }
  return downward > 0 ? Lines::Columns : Lines::Rows;
}

/// Lines up the free cells among `added` with their rows. No other pivot changes.
void steadyNewCells(Sheet& sheet, const std::set<CellKey>& added, const Bitmap& pixels) {
  Sheet steadied = sheet;
  std::set<CellKey> kept;
  for (FreeCell& cell : steadied.freeCells) {
    const RectF rect = toFloat(cell.rect);
    cell.pivot = cell.pivot.value_or(PointF{rect.w / 2, rect.h});
    if (added.contains(freeKey(cell.id))) {
      cell.pivot.reset();
    } else {
      kept.insert(freeKey(cell.id));
    }
  }
  steadyRows(steadied, pixels, kept);
  for (FreeCell& cell : sheet.freeCells) {
    if (added.contains(freeKey(cell.id))) cell.pivot = findFreeCell(steadied, freeKey(cell.id))->pivot;
  }
}

}  // namespace

std::vector<Rect> drawingsOnOffer(const Project& project, const Sheet& sheet) {
  if (sheet.newDrawings.empty()) return {};
  const std::set<CellKey> shown = shownCells(project, sheet.id);
  std::vector<Rect> offered = sheet.newDrawings;
  std::erase_if(offered, [&](Rect drawing) {
    if (shown.empty() || isEmpty(intersection(drawing, {0, 0, sheet.size.w, sheet.size.h}))) return true;
    if (const auto cell = cellOfNewDrawing(sheet, drawing)) return shown.contains(*cell);
    return std::ranges::any_of(sheet.setAside, [&](Rect aside) { return encloses(aside, drawing); });
  });
  return offered;
}

std::size_t countNewDrawings(const Project& project) {
  std::size_t count = 0;
  for (const Shared<Sheet>& sheet : project.sheets) count += drawingsOnOffer(project, *sheet).size();
  return count;
}

void withdrawOldDrawings(Revision& revision, const Bitmap& oldPixels) {
  const auto hasNoCell = [&](Rect drawing) { return !cellOfNewDrawing(revision.after, drawing); };
  if (std::ranges::none_of(revision.after.newDrawings, hasNoCell)) return;
  Bitmap leftOut = oldPixels.clone();
  for (const FreeCell& cell : revision.before.freeCells) leftOut.fill(intersection(cell.rect, leftOut.bounds()), {});
  for (const Rect offered : revision.before.newDrawings) leftOut.fill(intersection(offered, leftOut.bounds()), {});
  DrawingSearch search(leftOut, leftOut);
  std::erase_if(revision.after.newDrawings, [&](Rect drawing) {
    return hasNoCell(drawing) && !search.shiftsToCopies(drawing, fingerprintOf(*revision.pixels, drawing)).empty();
  });
}

std::vector<ClipId> takeNewDrawings(Project& project, SheetId sheet, const Bitmap& pixels) {
  const std::vector<Rect> offered = drawingsOnOffer(project, *project.findSheet(sheet));
  if (offered.empty()) return {};
  Sheet& edited = *project.editSheet(sheet);
  edited.newDrawings.clear();
  std::set<CellKey> keys;
  std::vector<Rect> uncovered;
  for (const Rect drawing : offered) {
    if (const auto cell = cellOfNewDrawing(edited, drawing)) {
      keys.insert(*cell);
    } else {
      uncovered.push_back(intersection(drawing, pixels.bounds()));
    }
  }
  for (const CellKey key : appendFreeCells(edited, uncovered, pixels)) keys.insert(key);
  if (!uncovered.empty()) sortFreeCells(edited);
  steadyNewCells(edited, keys, pixels);

  Project byLine{.sheets = project.sheets};
  addRowClips(byLine, sheet, pixels, linesOfClips(project, sheet));
  std::vector<ClipId> clips;
  for (const Shared<Clip>& clip : byLine.clips) {
    std::vector<CellRef> line, added;
    for (const Frame& frame : clip->motion.frames) {
      line.push_back(frame.cell);
      if (keys.contains(frame.cell.key)) added.push_back(frame.cell);
    }
    if (!added.empty()) clips.push_back(joinClipOfLine(project, line, added, clip->name));
  }
  return clips;
}

void declineNewDrawings(Project& project, SheetId sheet) {
  const std::vector<Rect> offered = drawingsOnOffer(project, *project.findSheet(sheet));
  if (offered.empty()) return;
  Sheet& edited = *project.editSheet(sheet);
  edited.newDrawings.clear();
  for (const Rect drawing : offered) {
    if (!cellOfNewDrawing(edited, drawing)) edited.setAside.push_back(drawing);
  }
}

}  // namespace fb
