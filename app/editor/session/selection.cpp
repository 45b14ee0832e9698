#include "editor/session/selection.hpp"

#include <set>

namespace fb {
namespace {

/// Drops the selected frames and the selected mark if `motion` no longer has them.
Selected pruneFrameSelection(const Selection& selection, const Motion& motion) {
  FrameIds frames = selection.frames();
  const FrameIds all = allFrameIds(motion);
  const std::set<FrameId> present(all.begin(), all.end());
  std::erase_if(frames, [&](FrameId id) { return !present.contains(id); });

  std::optional<Mark> mark = selection.mark();
  if (mark && std::ranges::none_of(motion.frames, [&](const Frame& frame) { return hasMark(frame, *mark); }))
    mark.reset();

  if (mark && selection.is<MarkSelected>()) return MarkSelected{*mark, std::move(frames), selection.inPreview()};
  if (frames.empty()) return ClipSelected{};
  return FramesSelected{std::move(frames), std::move(mark), selection.inPreview()};
}

}  // namespace

const FrameIds& Selection::frames() const {
  static const FrameIds none;
  if (const auto* frames = std::get_if<FramesSelected>(&selected)) return frames->frames;
  return is<MarkSelected>() ? std::get<MarkSelected>(selected).frames : none;
}

std::optional<Mark> Selection::mark() const {
  if (const auto* frames = std::get_if<FramesSelected>(&selected)) return frames->lane;
  return is<MarkSelected>() ? std::optional(std::get<MarkSelected>(selected).mark) : std::nullopt;
}

bool Selection::inPreview() const {
  if (const auto* frames = std::get_if<FramesSelected>(&selected)) return frames->inPreview;
  return is<MarkSelected>() && std::get<MarkSelected>(selected).inPreview;
}

StateId Selection::state() const {
  return is<StateSelected>() ? std::get<StateSelected>(selected).state : StateId::None;
}

TransitionId Selection::transition() const {
  return is<TransitionSelected>() ? std::get<TransitionSelected>(selected).transition : TransitionId::None;
}

Selection pruneSelection(Selection selection, const Project& project) {
  if (!project.findSheet(selection.sheet))
    selection.sheet = project.sheets.empty() ? SheetId::None : project.sheets.front()->id;
  std::erase_if(selection.cells, [&](CellRef cell) { return !cellRect(project, cell); });

  const Clip* clip = project.findClip(selection.clip);
  if (clip == nullptr) selection.clip = project.clips.empty() ? ClipId::None : project.clips.front()->id;

  const Machine& machine = *project.machine;
  if (project.clips.empty()) {
    selection.selected = SheetSelected{};
  } else if (selection.is<FramesSelected>() || selection.is<MarkSelected>()) {
    selection.selected = clip != nullptr ? pruneFrameSelection(selection, project.motionOf(*clip)) : ClipSelected{};
  } else if ((selection.is<StateSelected>() && !machine.findState(selection.state())) ||
             (selection.is<TransitionSelected>() && !machine.findTransition(selection.transition()))) {
    selection.selected = GraphSelected{};
  }
  return selection;
}

}  // namespace fb
