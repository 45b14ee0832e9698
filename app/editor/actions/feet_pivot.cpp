#include "editor/actions/feet_pivot.hpp"

#include "editor/actions/clip_selection.hpp"
#include "edits/steady.hpp"
#include "proposals/body.hpp"
#include "proposals/clip_roles.hpp"

namespace fb {
namespace {

/// These are enough to find the ground, and are spread over all the cells.
constexpr std::size_t mostCellsToStandOn = 96;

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

Size sizeOfCell(const Project& project, CellRef cell) { return cellSize(*project.findSheet(cell.sheet), cell.key); }

std::optional<PivotPlace> findPlaceOfFeet(const Editor& editor, const std::vector<CellRef>& cells) {
  const Project& project = editor.project();
  std::vector<CellRef> some;
  for (std::size_t i = 0; i < cells.size(); i += 1 + (cells.size() / mostCellsToStandOn)) some.push_back(cells[i]);
  const SheetPixels ink = editor.session().shownInk({some.begin(), some.end()});
  std::vector<FramePicture> pictures;
  pictures.reserve(some.size());
  for (const CellRef cell : some) {
    const Size size = sizeOfCell(project, cell);
    pictures.emplace_back(project, ink, Motion{}, Frame{.cell = cell, .pivot = toFloat(Point{size.w / 2, size.h})});
  }
  const auto feet = findStandingPoint(pictures);
  if (!feet) return {};
  const Size size = sizeOfCell(project, some.front());
  return fromBottomCentre(*feet + toFloat(Point{size.w / 2, size.h}), size);
}

}  // namespace

void putPivotAtFeet(Editor& editor, const std::function<Edit(PivotPlace)>& setPivot) {
  const auto frames = framesGettingPivot(editor);
  const auto place = findPlaceOfFeet(editor, cellsToStandOn(editor, frames));
  if (!place) return editor.showProblem("There are no feet to find: these cells have no solid ink.");

  // Where a clip's cells differ in size, no one place is the feet of them all.
  std::map<ClipId, FrameIds> uneven;
  std::set<CellRef> unevenCells;
  for (const auto& [clip, own] : frames) {
    const auto sizeOf = [&](const Frame& frame) { return sizeOfCell(editor.project(), frame.cell); };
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
