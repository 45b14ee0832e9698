#include "selection.hpp"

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
  if (clip == ClipId::None) {
    focus = Focus::Sheet;
    return;
  }
  if (!frames.empty()) {
    const FrameIds all = allFrameIds(project.motionOf(*project.findClip(clip)));
    const std::set<FrameId> present(all.begin(), all.end());
    std::erase_if(frames, [&](FrameId id) { return !present.contains(id); });
  }
  if (focus == Focus::Frames && frames.empty()) focus = Focus::Clip;
}

}  // namespace fb
