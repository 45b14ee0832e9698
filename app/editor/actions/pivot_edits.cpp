#include "editor/actions/pivot_edits.hpp"

#include <set>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"

namespace fb {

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
      pivotEdit(clip, {}, first)(project);
    }
  };
}

Edit sheetPivotDrag(SheetId sheet, PointF by) {
  return [=](Project& project) {
    Sheet* edited = project.editSheet(sheet);
    if (!edited || by == PointF{}) return;
    const auto shift = [&](std::optional<PointF>& pivot, Size cell) {
      pivot = pivot.value_or(PointF{cell.w / 2.0F, cell.h * 1.0F}) + by;
    };
    if (edited->grid || edited->pivot) {
      shift(edited->pivot, cellSize(*edited, {}));
    } else {
      for (FreeCell& cell : edited->freeCells) shift(cell.pivot, {cell.rect.w, cell.rect.h});
    }
    const auto showsSheet = [&](const Frame& frame) { return frame.cell.sheet == sheet; };
    for (Shared<Clip>& clip : project.clips) {
      if (std::ranges::none_of(clip->motion.frames, showsSheet)) continue;
      Motion& motion = clip.edit().motion;
      if (motion.pivot) shift(motion.pivot, {});
      for (Frame& frame : motion.frames) {
        if (frame.pivot && showsSheet(frame)) shift(frame.pivot, {});
      }
    }
  };
}

Edit sheetPivotEdit(SheetId sheet, std::optional<PointF> pivot) {
  return [=](Project& project) {
    if (Sheet* edited = project.editSheet(sheet)) edited->pivot = pivot;
  };
}

Edit pivotEdit(ClipId clip, FrameIds frames, std::optional<PointF> pivot) {
  if (!frames.empty()) return framesEdit(clip, std::move(frames), [pivot](Frame& frame) { frame.pivot = pivot; });
  return motionEdit(clip, [pivot](Motion& motion) {
    motion.pivot = pivot;
    for (Frame& frame : motion.frames) frame.pivot.reset();
  });
}

}  // namespace fb
