#include "editor/session/selection.hpp"

#include <set>

namespace fb {

void Selection::keepWithin(const Project& project) {
  if (!project.findSheet(sheet)) sheet = project.sheets.empty() ? SheetId::None : project.sheets.front()->id;
  std::erase_if(cells, [&](CellRef cell) { return !cellRect(project, cell); });
  if (!project.machine->findState(state)) state = StateId::None;
  if (!project.machine->findTransition(transition)) transition = TransitionId::None;
  if (!project.findClip(clip)) {
    clip = project.clips.empty() ? ClipId::None : project.clips.front()->id;
    frames.clear();
  }
  if (focus != Focus::Frames && focus != Focus::Mark) {
    mark.reset();
    inPreview = false;
  }
  if (clip == ClipId::None) {
    mark.reset();
    focus = Focus::Sheet;
    return;
  }
  if (!frames.empty()) {
    const FrameIds all = allFrameIds(project.motionOf(*project.findClip(clip)));
    const std::set<FrameId> present(all.begin(), all.end());
    std::erase_if(frames, [&](FrameId id) { return !present.contains(id); });
  }
  const auto hasIt = [&](const Frame& frame) { return hasMark(frame, *mark); };
  if (mark && std::ranges::none_of(project.motionOf(*project.findClip(clip)).frames, hasIt)) mark.reset();
  if (focus == Focus::Mark && !mark) focus = Focus::Frames;
  // Delete must never take the clip while frames show as selected.
  if (focus == Focus::Frames || focus == Focus::Clip) focus = frames.empty() ? Focus::Clip : Focus::Frames;
}

}  // namespace fb
