// Selecting several clips, and editing all that are selected.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Returns the selected entries of the clip list, in its order. There is at least one if the project has clips.
std::vector<ClipId> selectedClips(const Editor& editor);
/// Returns the clips that own the frames of the selected clips, in every direction, each once.
std::vector<ClipId> selectedOriginals(const Editor& editor);
/// Returns the clips that a change of the whole clip applies to. Of a single direction set, that is the shown
/// direction.
std::vector<ClipId> targetClips(const Editor& editor);

/// The shown clip stays if it is among them.
void selectClips(Editor& editor, std::vector<ClipId> entries);
void selectAllClips(Editor& editor);
/// Shift selects from the shown clip to that entry of `listed`, and Ctrl adds or removes it.
void clickClip(Editor& editor, const std::vector<ClipId>& listed, ClipId entry, bool shift, bool ctrl);

/// Makes an edit of the motion of each of `clips`, which must not share frames.
Edit motionsEdit(std::vector<ClipId> clips, std::function<void(Motion&)> change);

/// Returns what `read` gives for the motion of every target clip, or none if they differ.
template <class Read>
auto commonToClips(const Editor& editor, Read read) {
  std::optional<std::decay_t<std::invoke_result_t<Read, const Motion&>>> common;
  for (const ClipId clip : targetClips(editor)) {
    const auto value = std::invoke(read, editor.project().findClip(clip)->motion);
    if (common && *common != value) return decltype(common)();
    common = value;
  }
  return common;
}

}  // namespace fb
