#include "editor/session/selection.hpp"

#include <set>

#include "edits/directions.hpp"

namespace fb {
namespace {

/// Returns those of the selected clips that the list still has, if they are several and the shown one is among them.
std::vector<ClipId> pruneClipSelection(const Selection& selection, const Project& project, const Clip& shown) {
  if (!selection.hasSeveralClips()) return {};
  const std::set wanted(selection.clips().begin(), selection.clips().end());
  std::vector<ClipId> clips = listEntries(project);
  std::erase_if(clips, [&](ClipId clip) { return !wanted.contains(clip); });
  return clips.size() > 1 && wanted.contains(listEntryOf(shown)) ? clips : std::vector<ClipId>();
}

/// Drops the selected clips, frames and mark that the project no longer has.
Selected pruneFrameSelection(const Selection& selection, const Project& project, const Clip& shown) {
  std::vector<ClipId> clips = pruneClipSelection(selection, project, shown);
  if (selection.is<ClipSelected>()) return ClipSelected{std::move(clips)};
  const Motion& motion = project.motionOf(shown);
  FrameIds frames = selection.frames();
  const FrameIds all = allFrameIds(motion);
  const std::set<FrameId> present(all.begin(), all.end());
  std::erase_if(frames, [&](FrameId id) { return !present.contains(id); });

  std::optional<Mark> mark = selection.mark();
  if (mark && !hasMark(motion, *mark)) mark.reset();

  if (mark && selection.is<MarkSelected>())
    return MarkSelected{*mark, std::move(frames), selection.inPreview(), std::move(clips)};
  if (frames.empty()) return ClipSelected{std::move(clips)};
  return FramesSelected{std::move(frames), std::move(mark), selection.inPreview()};
}

}  // namespace

const FrameIds& Selection::frames() const {
  static const FrameIds none;
  if (const auto* frames = std::get_if<FramesSelected>(&selected)) return frames->frames;
  return is<MarkSelected>() ? std::get<MarkSelected>(selected).frames : none;
}

const std::vector<ClipId>& Selection::clips() const {
  static const std::vector<ClipId> none;
  if (const auto* whole = std::get_if<ClipSelected>(&selected)) return whole->clips;
  return is<MarkSelected>() ? std::get<MarkSelected>(selected).clips : none;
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
  } else if (selection.is<ClipSelected>() || selection.is<FramesSelected>() || selection.is<MarkSelected>()) {
    selection.selected = clip != nullptr ? pruneFrameSelection(selection, project, *clip) : ClipSelected{};
  } else if ((selection.is<StateSelected>() && !machine.findState(selection.state())) ||
             (selection.is<TransitionSelected>() && !machine.findTransition(selection.transition()))) {
    selection.selected = GraphSelected{};
  }
  return selection;
}

}  // namespace fb
