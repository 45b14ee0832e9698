#include "editor/actions/clip_selection.hpp"

#include "editor/actions/clip_actions.hpp"
#include "edits/directions.hpp"

namespace fb {

std::vector<ClipId> selectedClips(const Editor& editor) {
  if (editor.selection().hasSeveralClips() || !editor.clip()) return editor.selection().clips();
  return {selectedListEntry(editor)};
}

std::vector<ClipId> selectedOriginals(const Editor& editor) {
  return originalsOf(editor.project(), selectedClips(editor));
}

std::vector<ClipId> targetClips(const Editor& editor) {
  if (editor.selection().hasSeveralClips() || !editor.clip()) return selectedOriginals(editor);
  return {originalOf(editor.project(), *editor.clip()).id};
}

void selectClips(Editor& editor, std::vector<ClipId> entries) {
  if (entries.empty()) return;
  if (std::ranges::count(entries, selectedListEntry(editor)) == 0) selectClip(editor, entries.front());
  editor.session().select(ClipSelected{std::move(entries)});
}

void selectAllClips(Editor& editor) { selectClips(editor, listEntries(editor.project())); }

void clickClip(Editor& editor, const std::vector<ClipId>& listed, ClipId entry, bool shift, bool ctrl) {
  std::vector<ClipId> entries = ctrl ? selectedClips(editor) : std::vector<ClipId>();
  const auto anchor = std::ranges::find(listed, selectedListEntry(editor));
  const auto clicked = std::ranges::find(listed, entry);
  if (shift && anchor != listed.end() && clicked != listed.end()) {
    entries.insert(entries.end(), std::min(anchor, clicked), std::max(anchor, clicked) + 1);
  } else if (std::erase(entries, entry) == 0 || entries.empty()) {
    entries.push_back(entry);
    selectClip(editor, entry);
  }
  selectClips(editor, std::move(entries));
}

Edit motionsEdit(std::vector<ClipId> clips, std::function<void(Motion&)> change) {
  return [clips = std::move(clips), change = std::move(change)](Project& project) {
    for (const ClipId clip : clips) {
      if (Motion* motion = project.editMotion(clip)) change(*motion);
    }
  };
}

}  // namespace fb
