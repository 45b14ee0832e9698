#include "editor/actions/preview_actions.hpp"

#include <fmt/format.h>

#include "editor/actions/frame_actions.hpp"
#include "edits/directions.hpp"

namespace fb {

void setPreviewMode(Editor& editor, PreviewMode mode) {
  editor.preferences.previewMode = mode;
  if (mode == PreviewMode::InPlace || !editor.playback().hasClip()) return;
  editor.view().allDirections = false;
  if (editor.selection().is<SheetSelected>()) editor.session().select(ClipSelected{});
  if (mode != PreviewMode::Steps) return;
  editor.view().placing.reset();
  if (editor.selection().is<MarkSelected>()) editor.session().select(ClipSelected{});
  editor.playback().showFrame(editor.playback().frame());
}

void togglePreviewMode(Editor& editor, PreviewMode mode) {
  setPreviewMode(editor, editor.preferences.previewMode == mode ? PreviewMode::InPlace : mode);
}

void askForGhost(Editor& editor) {
  PickRequest request{.hint = "The clip to show under the preview"};
  const auto offer = [&](std::string title, ClipId clip) {
    request.choices.push_back({std::move(title), "Ghost", clip == editor.playback().ghost.clip ? "now" : "",
                               [clip](Editor& e) { e.playback().ghost.clip = clip; }});
  };
  offer("No ghost", ClipId::None);
  for (const Shared<Clip>& clip : editor.project().clips) {
    if (isListed(*clip)) offer(listedName(*clip), clip->id);
  }
  editor.dialog = std::move(request);
}

void setHeldClip(Editor& editor, const std::string& point, ClipId clip) {
  const auto& held = editor.project().attachments;
  if (clip != ClipId::None && !held.contains(point) && std::ssize(held) >= flipbook::limits::held) {
    editor.showProblem(fmt::format("At most {} points can hold a clip.", flipbook::limits::held));
    return;
  }
  editor.edit("Change held clip", [&](Project& project) {
    if (clip == ClipId::None)
      project.attachments.erase(point);
    else
      project.attachments[point] = clip;
  });
}

Edit pointEdit(ClipId clip, FrameIds frames, std::string name, std::function<void(FramePoint&)> change) {
  return framesEdit(clip, std::move(frames), [name = std::move(name), change = std::move(change)](Frame& frame) {
    const auto found = std::ranges::find(frame.points, name, &FramePoint::name);
    if (found != frame.points.end()) change(*found);
  });
}

}  // namespace fb
