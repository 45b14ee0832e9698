#include "editor/actions/clip_actions.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"

namespace fb {
namespace {

/// Returns the entries of the clip list, where a direction set is one entry, and the index of the selected entry.
std::pair<std::vector<ClipId>, int> listedClips(const Editor& editor) {
  std::vector<ClipId> clips;
  for (const Shared<Clip>& clip : editor.project().clips) {
    if (isListed(*clip)) clips.push_back(clip->id);
  }
  const auto place = static_cast<int>(std::ranges::find(clips, selectedListEntry(editor)) - clips.begin());
  return {std::move(clips), place};
}

void addAndSelect(Editor& editor, std::string name, const std::function<ClipId(Project&)>& add) {
  ClipId added = ClipId::None;
  if (editor.edit(std::move(name), [&](Project& project) { added = add(project); })) selectClip(editor, added);
}

}  // namespace

void selectClip(Editor& editor, ClipId clip) {
  Selection selection{ClipSelected{}, editor.selection().sheet, clip, editor.selection().cells};
  if (const Clip* found = editor.project().findClip(clip); found && selection.cells.empty()) {
    const std::vector<Frame>& frames = editor.project().motionOf(*found).frames;
    if (!frames.empty()) selection.sheet = frames.front().cell.sheet;
  }
  editor.session().select(std::move(selection));
}

ClipId selectedListEntry(const Editor& editor) {
  return editor.clip() && editor.clip()->set != ClipId::None ? editor.clip()->set : editor.selection().clip;
}

void selectNeighbourClip(Editor& editor, int step) {
  const auto [clips, place] = listedClips(editor);
  if (!clips.empty()) selectClip(editor, clips[(place + step + clips.size()) % clips.size()]);
}

void makeClip(Editor& editor) {
  ClipId added = ClipId::None;
  editor.edit("New clip", [&](Project& project) { added = addClip(project, "clip", editor.selection().cells); });
  startNaming(editor, {added});
}

void startRenaming(Editor& editor) { editor.view().renaming = selectedListEntry(editor); }

void startNaming(Editor& editor, const std::vector<ClipId>& clips) {
  if (clips.empty()) return;
  unpickCells(editor);
  selectClip(editor, clips.front());
  startRenaming(editor);
  editor.playback().playing = true;
  if (clips.size() > 1) editor.showNotice("Type a name, and press Tab for the next. Enter ends.");
}

void renameNeighbour(Editor& editor, int step) {
  const auto [clips, place] = listedClips(editor);
  if (place + step < 0 || place + step >= std::ssize(clips)) return;
  selectNeighbourClip(editor, step);
  startRenaming(editor);
}

void setClipName(Editor& editor, ClipId clip, const std::string& name) {
  if (editor.view().renaming == clip) editor.view().renaming = ClipId::None;
  if (trimmed(name).empty()) return;
  Result<> renamed;
  editor.edit(fmt::format("Name a clip “{}”", trimmed(name)),
              [&](Project& project) { renamed = renameClipOrSet(project, clip, trimmed(name)); });
  if (!renamed) editor.showProblem(renamed.error().cause);
}

void duplicateSelectedClip(Editor& editor) {
  addAndSelect(editor, "Duplicate clip",
               [&](Project& project) { return duplicateClipOrSet(project, editor.selection().clip); });
  startRenaming(editor);
}

void deleteSelectedClip(Editor& editor) {
  const auto [clips, place] = listedClips(editor);
  const std::size_t states = editor.project().machine->states.size();
  const std::string name = listedName(*editor.project().findClip(clips[place]));
  editor.edit("Delete clip", [deleted = clips[place]](Project& project) { removeClipOrSet(project, deleted); });
  if (clips.size() > 1) selectClip(editor, clips[place + 1 == std::ssize(clips) ? place - 1 : place + 1]);
  if (editor.project().machine->states.size() < states)
    editor.showProblem(fmt::format("Deleted “{}”, and the state that played it.", name));
}

void moveSelectedClip(Editor& editor, int step) {
  const auto [clips, place] = listedClips(editor);
  const int next = std::max(0, place + step + (step > 0 ? 1 : 0));
  const ClipId before = next < std::ssize(clips) ? clips[next] : ClipId::None;
  editor.edit("Reorder clips", [moved = clips[place], before](Project& project) { moveClip(project, moved, before); });
}

void toggleLoop(Editor& editor) {
  editor.edit("Change repeat",
              motionEdit(editor.selection().clip, [](Motion& motion) { motion.repeat = motion.repeat == 0 ? 1 : 0; }));
}

void makeMirroredCopy(Editor& editor) {
  addAndSelect(editor, "Mirrored copy",
               [&](Project& project) { return addMirroredCopy(project, editor.selection().clip); });
}

void unlinkSelectedClip(Editor& editor) {
  editor.edit("Unlink mirrored copy", [&](Project& project) { unlinkMirroredCopy(project, editor.selection().clip); });
}

Edit motionEdit(ClipId clip, std::function<void(Motion&)> change) {
  return [clip, change = std::move(change)](Project& project) {
    if (Motion* motion = project.editMotion(clip)) change(*motion);
  };
}

}  // namespace fb
