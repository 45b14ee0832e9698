#include "editor/actions/clip_actions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "edits/art_facing.hpp"
#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "import/like/other_facing.hpp"
#include "proposals/likely_names.hpp"

namespace fb {
namespace {

/// Returns the entries of the clip list, where a direction set is one entry, and the index of the selected entry.
std::pair<std::vector<ClipId>, int> listedClips(const Editor& editor) {
  std::vector<ClipId> clips = listEntries(editor.project());
  const auto place = static_cast<int>(std::ranges::find(clips, selectedListEntry(editor)) - clips.begin());
  return {std::move(clips), place};
}

/// Selects what `add` makes of each of the selected clips. It returns `None` for a clip that it passes over.
void addAndSelect(Editor& editor, std::string name, const std::function<ClipId(Project&, ClipId)>& add) {
  const std::vector<ClipId> clips = selectedClips(editor);
  std::vector<ClipId> added;
  const bool accepted = editor.edit(std::move(name), [&](Project& project) {
    for (const ClipId clip : clips) added.push_back(add(project, clip));
  });
  std::erase(added, ClipId::None);
  if (accepted) selectClips(editor, std::move(added));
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

ClipId selectedListEntry(const Editor& editor) { return editor.clip() ? listEntryOf(*editor.clip()) : ClipId::None; }

void selectNeighbourClip(Editor& editor, int step) {
  const auto [clips, place] = listedClips(editor);
  if (!clips.empty()) selectClip(editor, clips[(place + step + clips.size()) % clips.size()]);
}

void makeClip(Editor& editor) {
  ClipId added = ClipId::None;
  editor.edit("New clip", [&](Project& project) {
    added = addClip(project, "clip", editor.selection().cells);
    if (!giveLikelyNames(project, editor.document().pixels(), std::array{added}).empty())
      editor.session().proposals.guessedNames.insert(added);
  });
  startNaming(editor, {added});
}

void startRenaming(Editor& editor) { editor.view().renaming = selectedListEntry(editor); }

void startNaming(Editor& editor, const std::vector<ClipId>& clips) {
  if (clips.empty()) return;
  unpickCells(editor);
  selectClip(editor, clips.front());
  startRenaming(editor);
  editor.playback().playing = true;
  if (clips.size() > 1)
    editor.showNotice("Type a name, or keep the one that is there. Tab goes to the next, and Enter ends.");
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
  std::set<ClipId>& guessed = editor.session().proposals.guessedNames;
  const Clip* found = editor.project().findClip(trimmed(name));
  const ClipId holder = found ? found->id : ClipId::None;
  if (holder != clip) guessed.erase(clip);
  const bool takesGuessedName = holder != clip && guessed.erase(holder) > 0;
  const std::string spareName = unusedClipName(editor.project(), "clip");
  Result<> renamed;
  editor.edit(fmt::format("Name a clip “{}”", trimmed(name)), [&](Project& project) {
    if (takesGuessedName) renamed = renameClip(project, holder, spareName);
    if (renamed) renamed = renameClipOrSet(project, clip, trimmed(name));
  });
  if (!renamed) return editor.showProblem(renamed.error().cause);
  if (takesGuessedName)
    editor.showNotice(fmt::format("The clip that was guessed to be “{}” is now “{}”.", trimmed(name), spareName));
}

void duplicateSelectedClip(Editor& editor) {
  addAndSelect(editor, editor.selection().hasSeveralClips() ? "Duplicate clips" : "Duplicate clip", duplicateClipOrSet);
  if (!editor.selection().hasSeveralClips()) startRenaming(editor);
}

void deleteSelectedClip(Editor& editor) {
  const std::vector<ClipId> deleted = selectedClips(editor);
  const std::vector<ClipId> listed = listEntries(editor.project());
  const auto place = static_cast<std::size_t>(std::ranges::find(listed, deleted.front()) - listed.begin());
  const std::size_t states = editor.project().machine->states.size();
  const bool several = deleted.size() > 1;
  const std::string what = several ? counted(deleted.size(), "clip")
                                   : fmt::format("“{}”", listedName(*editor.project().findClip(deleted.front())));
  editor.edit(several ? "Delete " + what : "Delete clip", [&](Project& project) {
    for (const ClipId clip : deleted) removeClipOrSet(project, clip);
  });
  if (const auto left = listEntries(editor.project()); !left.empty())
    selectClip(editor, left[std::min(place, left.size() - 1)]);
  if (const std::size_t lost = states - editor.project().machine->states.size(); lost > 0) {
    editor.showProblem(fmt::format("Deleted {}, and the {} that played {}.", what, lost > 1 ? "states" : "state",
                                   several ? "them" : "it"));
  }
}

void moveSelectedClip(Editor& editor, int step) {
  const auto [clips, place] = listedClips(editor);
  const int next = std::max(0, place + step + (step > 0 ? 1 : 0));
  const ClipId before = next < std::ssize(clips) ? clips[next] : ClipId::None;
  editor.edit("Reorder clips", [moved = clips[place], before](Project& project) { moveClip(project, moved, before); });
}

bool isLooping(const Editor& editor) { return commonToClips(editor, &Motion::repeat) == 0; }

void toggleLoop(Editor& editor) {
  editor.edit("Change repeat", motionsEdit(targetClips(editor), [repeat = isLooping(editor) ? 1 : 0](Motion& motion) {
                motion.repeat = repeat;
              }));
}

void makeMirroredCopy(Editor& editor) {
  addAndSelect(editor, "Mirrored copy", [](Project& project, ClipId id) {
    const Clip& clip = *project.findClip(id);
    return clip.set == ClipId::None && clip.mirrorOf == ClipId::None ? addMirroredCopy(project, id) : ClipId::None;
  });
}

void unlinkSelectedClip(Editor& editor) {
  editor.edit("Unlink mirrored copy", [&](Project& project) {
    unlinkMirroredCopy(project, editor.selection().clip);
    for (const ClipId clip : editor.selection().clips()) unlinkMirroredCopy(project, clip);
  });
}

void toggleFacesLeft(Editor& editor) {
  const bool left = !editor.project().facesLeft;
  const std::optional<Project>& taken = editor.view().takenOver;
  const bool turned = editor.edit(left ? "The art faces left" : "The art faces right", [&](Project& project) {
    if (taken)
      turnLikeCharacter(project, *taken);
    else
      setFacesLeft(project, left);
  });
  if (!turned) return;
  if (taken)
    return editor.showNotice(
        "The clips are mirrored, and the pivots, boxes, points and root motion that were taken over are turned to "
        "fit.");
  editor.showNotice(left ? "Clips are now mirrored to look right, as a game expects. New clips will be too."
                         : "Clips show as they are drawn again.");
}

Edit motionEdit(ClipId clip, std::function<void(Motion&)> change) {
  return [clip, change = std::move(change)](Project& project) {
    if (Motion* motion = project.editMotion(clip)) change(*motion);
  };
}

}  // namespace fb
