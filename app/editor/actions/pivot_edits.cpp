#include "editor/actions/pivot_edits.hpp"

#include <set>

#include "editor/actions/clip_selection.hpp"
#include "editor/actions/mark_actions.hpp"
#include "edits/art_facing.hpp"
#include "edits/directions.hpp"

namespace fb {
namespace {

/// Returns the pivot that the free cells share, measured from their bottom centres.
std::optional<PointF> pivotSharedByCells(const Sheet& sheet) {
  const auto offset = [](const FreeCell& cell) {
    return cell.pivot ? *cell.pivot - PointF{cell.rect.w / 2.0F, cell.rect.h * 1.0F} : PointF{};
  };
  const std::vector<FreeCell>& cells = sheet.freeCells;
  if (cells.empty() || std::ranges::adjacent_find(cells, std::not_equal_to(), offset) != cells.end()) return {};
  return offset(cells.front());
}

/// Returns false for a source whose cells' pivots differ: it gives them anew whenever it is read.
bool shiftCellPivots(Sheet& sheet, PointF by) {
  const auto shift = [&](std::optional<PointF>& pivot, Size cell) {
    pivot = pivot.value_or(PointF{cell.w / 2.0F, cell.h * 1.0F}) + by;
  };
  if (sheet.grid || sheet.pivot) {
    shift(sheet.pivot, cellSize(sheet, {}));
  } else if (!followsSource(sheet)) {
    for (FreeCell& cell : sheet.freeCells) shift(cell.pivot, {cell.rect.w, cell.rect.h});
  } else if (const auto shared = pivotSharedByCells(sheet)) {
    sheet.pivot = *shared + by;
    sheet.pivotFrom = bottomCentre;
  } else {
    return false;
  }
  return true;
}

}  // namespace

Edit pivotDrag(ClipId clip, FrameIds frames, PointF by) {
  return [clip, by, ids = std::set(frames.begin(), frames.end())](Project& project) {
    Motion* motion = project.editMotion(clip);
    if (!motion || motion->frames.empty() || by == PointF{}) return;
    const bool isCopy = project.findClip(clip)->mirrorOf != ClipId::None;
    for (Frame& frame : motion->frames) {
      if (!ids.empty() && !ids.contains(frame.id)) continue;
      const bool flipX = (frame.flipX != motion->flipX) != isCopy;
      const bool flipY = frame.flipY != motion->flipY;
      frame.pivot = pivotOf(project, *motion, frame) + PointF{flipX ? -by.x : by.x, flipY ? -by.y : by.y};
    }
    // If all frames share the pivot, store it on the clip, so that frames added later get it too.
    const std::optional<PointF> first = motion->frames.front().pivot;
    if (ids.empty() && std::ranges::all_of(motion->frames, [&](const Frame& frame) { return frame.pivot == first; })) {
      setClipPivot(project, clip, {}, PivotPlace{{}, first->x, first->y});
    }
  };
}

Edit selectedPivotDrag(const Editor& editor, PointF by) {
  const Selection& selection = editor.selection();
  if (!selection.hasSeveralClips()) return pivotDrag(selection.clip, selection.frames(), by);
  // The pivot moves toward the front of each character, or toward its back, whichever way it looks.
  const auto looksLeft = [](const Project& project, const Clip& clip) {
    const Clip& original = originalOf(project, clip);
    return looksLeftInCell(project, original, {}) != (original.motion.flipX != (&original != &clip));
  };
  return [=, clips = targetClips(editor), left = looksLeft(editor.project(), *editor.clip())](Project& project) {
    for (const ClipId id : clips) {
      if (const Clip* clip = project.findClip(id))
        pivotDrag(id, {}, {looksLeft(project, *clip) == left ? by.x : -by.x, by.y})(project);
    }
  };
}

Edit sheetPivotDrag(SheetId sheet, PointF by) {
  return [=](Project& project) {
    Sheet* edited = project.editSheet(sheet);
    if (!edited || by == PointF{}) return;
    const bool cellsMoved = shiftCellPivots(*edited, by);
    const auto showsSheet = [&](const Frame& frame) { return frame.cell.sheet == sheet; };
    for (Shared<Clip>& clip : project.clips) {
      if (std::ranges::none_of(clip->motion.frames, showsSheet)) continue;
      Motion& motion = clip.edit().motion;
      if (motion.pivot) motion.pivot = *motion.pivot + by;
      for (Frame& frame : motion.frames) {
        if (showsSheet(frame) && (frame.pivot || (!cellsMoved && !motion.pivot)))
          frame.pivot = pivotOf(project, motion, frame) + by;
      }
    }
  };
}

Edit gridPivotEdit(SheetId sheet, std::optional<PivotPlace> place) {
  return [=](Project& project) {
    Sheet* edited = project.editSheet(sheet);
    if (!edited) return;
    edited->pivot = place ? std::optional(place->in(cellSize(*edited, {}))) : std::nullopt;
    edited->pivotFrom = {};
  };
}

Edit pivotEdit(std::vector<ClipId> clips, FrameIds frames, std::optional<PivotPlace> place) {
  return [clips = std::move(clips), frames = std::move(frames), place](Project& project) {
    for (const ClipId clip : clips) setClipPivot(project, clip, frames, place);
  };
}

void usePivotForSheet(Editor& editor) {
  const Frame& frame = shownFrame(editor);
  const Shared<Sheet> sheet = *findById(editor.project().sheets, frame.cell.sheet);
  const PivotPlace place =
      fromBottomCentre(pivotOf(editor.project(), *editor.motion(), frame), cellSize(*sheet, frame.cell.key));
  if (editor.edit("One pivot for the sheet", [&](Project& project) { setOnePivot(project, sheet->id, place); }))
    editor.showNotice(sheetName(*sheet) + " now has this pivot on every frame.");
}

}  // namespace fb
