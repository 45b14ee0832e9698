#include "clip_actions.hpp"

#include "clip_edits.hpp"
#include "text.hpp"

namespace fb {
namespace {

int positionOfSelectedClip(const Editor& editor) {
  const auto& clips = editor.project().clips;
  return static_cast<int>(std::ranges::find(clips, editor.selection.clip, [](const auto& clip) { return clip->id; }) -
                          clips.begin());
}

void addAndSelect(Editor& editor, std::string name, const std::function<ClipId(Project&)>& add) {
  ClipId added = ClipId::None;
  if (editor.edit(std::move(name), [&](Project& project) { added = add(project); })) selectClip(editor, added);
}

}  // namespace

void selectClip(Editor& editor, ClipId clip) {
  Selection& selection = editor.selection;
  selection.clip = clip;
  selection.frames.clear();
  selection.focus = Selection::Focus::Clip;
  const Motion* motion = editor.motion();
  if (motion && !motion->frames.empty() && selection.cells.empty()) selection.sheet = motion->frames.front().cell.sheet;
}

void selectNeighbourClip(Editor& editor, int step) {
  const auto& clips = editor.project().clips;
  const auto count = static_cast<int>(clips.size());
  if (count > 0) selectClip(editor, clips[(positionOfSelectedClip(editor) + step + count) % count]->id);
}

void makeClip(Editor& editor) {
  const std::vector<CellRef> cells = std::exchange(editor.selection.cells, {});
  addAndSelect(editor, "New clip", [&](Project& project) { return addClip(project, "clip", cells); });
  editor.playback.playing = true;
  startRenaming(editor);
}

void startRenaming(Editor& editor) { editor.view.renaming = editor.selection.clip; }

void renameNeighbour(Editor& editor, int step) {
  const int next = positionOfSelectedClip(editor) + step;
  if (next < 0 || std::cmp_greater_equal(next, editor.project().clips.size())) return;
  selectNeighbourClip(editor, step);
  startRenaming(editor);
}

void setClipName(Editor& editor, ClipId clip, const std::string& name) {
  if (editor.view.renaming == clip) editor.view.renaming = ClipId::None;
  if (trimmed(name).empty()) return;
  Result<> renamed;
  editor.edit("Rename clip", [&](Project& project) { renamed = renameClip(project, clip, trimmed(name)); });
  if (!renamed) editor.warn(renamed.error().cause);
}

void duplicateSelectedClip(Editor& editor) {
  addAndSelect(editor, "Duplicate clip",
               [&](Project& project) { return duplicateClip(project, editor.selection.clip); });
  startRenaming(editor);
}

void deleteSelectedClip(Editor& editor) {
  const ClipId doomed = editor.selection.clip;
  const bool isLast = positionOfSelectedClip(editor) + 1 == static_cast<int>(editor.project().clips.size());
  selectNeighbourClip(editor, isLast ? -1 : 1);
  editor.edit("Delete clip", [&](Project& project) { removeClip(project, doomed); });
}

void moveSelectedClip(Editor& editor, int step) {
  const auto& clips = editor.project().clips;
  const int next = std::max(0, positionOfSelectedClip(editor) + step + (step > 0 ? 1 : 0));
  const ClipId before = std::cmp_less(next, clips.size()) ? clips[next]->id : ClipId::None;
  editor.edit("Reorder clips", [&](Project& project) { moveClip(project, editor.selection.clip, before); });
}

void toggleLoop(Editor& editor) {
  editor.edit("Change repeat",
              motionEdit(editor.selection.clip, [](Motion& motion) { motion.repeat = motion.repeat == 0 ? 1 : 0; }));
}

void makeMirroredCopy(Editor& editor) {
  addAndSelect(editor, "Mirrored copy",
               [&](Project& project) { return addMirroredCopy(project, editor.selection.clip); });
}

void unlinkSelectedClip(Editor& editor) {
  editor.edit("Unlink mirrored copy", [&](Project& project) { unlinkMirroredCopy(project, editor.selection.clip); });
}

Edit motionEdit(ClipId clip, std::function<void(Motion&)> change) {
  return [clip, change = std::move(change)](Project& project) {
    if (Motion* motion = project.editMotion(clip)) change(*motion);
  };
}

}  // namespace fb
