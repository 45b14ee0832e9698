#include "edits/pivot_setting.hpp"

#include "edits/frame_edits.hpp"

namespace fb {
namespace {

void dropOwnPivots(Project& project, SheetId sheet) {
  for (Shared<Clip>& clip : project.clips) {
    const auto overrides = [&](const Frame& frame) {
      return frame.cell.sheet == sheet && (frame.pivot || clip->motion.pivot);
    };
    if (std::ranges::none_of(clip->motion.frames, overrides)) continue;
    Motion& motion = clip.edit().motion;
    for (Frame& frame : motion.frames) {
      if (frame.cell.sheet == sheet)
        frame.pivot.reset();
      else if (!frame.pivot)
        frame.pivot = motion.pivot;
    }
    motion.pivot.reset();
  }
}

}  // namespace

PointF PivotPlace::in(Size cell, PointF now) const {
  return {x ? (from.x * cell.w) + *x : now.x, y ? (from.y * cell.h) + *y : now.y};
}

PivotPlace fromBottomCentre(PointF pivot, Size cell) {
  return {bottomCentre, pivot.x - (cell.w / 2.0F), pivot.y - cell.h};
}

void setClipPivot(Project& project, ClipId clip, const FrameIds& frames, const std::optional<PivotPlace>& place) {
  Motion* motion = project.editMotion(clip);
  if (!motion) return;
  for (const int index : placesOf(*motion, frames.empty() ? allFrameIds(*motion) : frames)) {
    Frame& frame = motion->frames[index];
    const Size cell = cellSize(project, frame.cell);
    frame.pivot = place ? std::optional(place->in(cell, pivotOf(project, *motion, frame))) : std::nullopt;
  }
  // A pivot that all frames share is stored on the clip, so that frames added later get it too.
  if (!frames.empty() || motion->frames.empty() ||
      std::ranges::adjacent_find(motion->frames, std::not_equal_to(), &Frame::pivot) != motion->frames.end())
    return;
  motion->pivot = motion->frames.front().pivot;
  for (Frame& frame : motion->frames) frame.pivot.reset();
}

void setSheetPivot(Project& project, SheetId sheet, const std::optional<PivotPlace>& place) {
  Sheet* edited = project.editSheet(sheet);
  if (!edited) return;
  // A grid's cells have one size, so its pivot is measured from their corner.
  const bool onGrid = edited->grid && edited->freeCells.empty();
  edited->pivotFrom = place && !onGrid ? place->from : PointF{};
  edited->pivot = place ? std::optional(place->in(onGrid ? edited->grid->cell : Size{})) : std::nullopt;
}

void setOnePivot(Project& project, SheetId sheet, const std::optional<PivotPlace>& place) {
  setSheetPivot(project, sheet, place);
  dropOwnPivots(project, sheet);
}

}  // namespace fb
