#include "editor/actions/feet_pivot.hpp"

#include "editor/actions/clip_selection.hpp"
#include "edits/clip_roles.hpp"
#include "edits/steady.hpp"
#include "proposals/likely_pivot.hpp"

namespace fb {
namespace {

/// Returns the clips whose pivot is being set, each with those of its frames.
std::map<ClipId, std::vector<Frame>> framesGettingPivot(const Editor& editor) {
  const Selection& selection = editor.selection();
  std::map<ClipId, std::vector<Frame>> frames;
  if (!selection.is<SheetSelected>()) {
    for (const ClipId clip : targetClips(editor)) {
      const Motion& motion = editor.project().motionOf(*editor.project().findClip(clip));
      frames[clip] = selection.frames().empty() ? motion.frames : copyFrames(motion, selection.frames());
    }
    return frames;
  }
  for (const Shared<Clip>& clip : editor.project().clips) {
    for (const Frame& frame : clip->motion.frames) {
      if (frame.cell.sheet == selection.sheet) frames[clip->id].push_back(frame);
    }
  }
  return frames;
}

/// The idle shows best where the character stands. A sheet without clips has only its cells.
std::vector<CellRef> cellsToStandOn(const Editor& editor, const std::map<ClipId, std::vector<Frame>>& frames) {
  std::vector<CellRef> all, idle;
  for (const auto& [clip, own] : frames) {
    const bool isIdle = roleInName(editor.project().findClip(clip)->name) == ClipRole::Idle;
    std::ranges::transform(own, std::back_inserter(isIdle ? idle : all), &Frame::cell);
  }
  if (!idle.empty()) return idle;
  const BitmapRef pixels = editor.document().pixelsOf(editor.selection().sheet);
  if (all.empty() && pixels) {
    for (const CellKey key : inkedCells(*editor.sheet(), *pixels)) all.push_back({editor.selection().sheet, key});
  }
  return all;
}

}  // namespace

void putPivotAtFeet(Editor& editor, const std::function<Edit(PivotPlace)>& setPivot) {
  const auto frames = framesGettingPivot(editor);
  const std::vector<CellRef> cells = enoughCellsToStandOn(cellsToStandOn(editor, frames));
  const auto place = findPlaceOfFeet(editor.project(), editor.session().shownInk({cells.begin(), cells.end()}), cells);
  if (!place) return editor.showProblem("There are no feet to find: these cells have no solid ink.");

  // Where a clip's cells differ in size, no one place is the feet of them all.
  std::map<ClipId, FrameIds> uneven;
  std::set<CellRef> unevenCells;
  for (const auto& [clip, own] : frames) {
    const auto sizeOf = [&](const Frame& frame) { return cellSize(editor.project(), frame.cell); };
    if (std::ranges::adjacent_find(own, std::not_equal_to(), sizeOf) == own.end()) continue;
    for (const Frame& frame : own) {
      uneven[clip].push_back(frame.id);
      unevenCells.insert(frame.cell);
    }
  }
  const SheetPixels ink = editor.session().shownInk(unevenCells);
  editor.edit("Move pivot", [&](Project& project) {
    setPivot (*place)(project);
    for (const auto& [clip, ids] : uneven) steadyFrames(project, ink, clip, ids, Anchor::Feet);
  });
}

}  // namespace fb
