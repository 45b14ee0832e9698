#include "editor/actions/preview_actions.hpp"

#include <fmt/format.h>

#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "edits/art_facing.hpp"
#include "edits/directions.hpp"

namespace fb {
namespace {

bool turnsOtherWayInCell(const Project& project, const Clip& original, const Frame& frame) {
  return looksLeftInCell(project, original, frame) != (original.motion.flipY != frame.flipY);
}

bool shownFrameTurnsOtherWay(const Editor& editor) {
  return turnsOtherWayInCell(editor.project(), originalOf(editor.project(), *editor.clip()), shownFrame(editor));
}

FramePoint withAngleMirrored(FramePoint point, bool mirrored) {
  if (mirrored) point.angle = 0 - point.angle;  // A plain minus would store -0.
  return point;
}

}  // namespace

void setPreviewMode(Editor& editor, PreviewMode mode) {
  editor.view().previewMode = mode;
  if (mode == PreviewMode::InPlace || !editor.playback().hasClip()) return;
  editor.view().allDirections = false;
  if (editor.selection().is<SheetSelected>()) editor.session().select(ClipSelected{});
  if (mode != PreviewMode::Steps) return;
  editor.view().placing.reset();
  if (editor.selection().is<MarkSelected>()) editor.session().select(ClipSelected{});
  editor.playback().showFrame(editor.playback().frame());
}

void togglePreviewMode(Editor& editor, PreviewMode mode) {
  setPreviewMode(editor, editor.view().previewMode == mode ? PreviewMode::InPlace : mode);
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

std::vector<FramePoint> activePoints(const Editor& editor, const std::string& name) {
  std::vector<FramePoint> points;
  const auto take = [&](const Frame& frame, bool mirrored) {
    const auto found = std::ranges::find(frame.points, name, &FramePoint::name);
    if (found != frame.points.end()) points.push_back(withAngleMirrored(*found, mirrored));
  };
  if (!editor.selection().hasSeveralClips()) {
    for (const Frame& frame : copyFrames(*editor.motion(), activeFrames(editor))) take(frame, false);
    return points;
  }
  const bool shown = shownFrameTurnsOtherWay(editor);
  for (const ClipId id : targetClips(editor)) {
    const Clip& clip = *editor.project().findClip(id);
    for (const Frame& frame : clip.motion.frames)
      take(frame, turnsOtherWayInCell(editor.project(), clip, frame) != shown);
  }
  return points;
}

Edit activePointEdit(const Editor& editor, std::string name, std::function<void(FramePoint&)> change) {
  const auto changeOn = [name = std::move(name), change = std::move(change)](Frame& frame, bool mirrored) {
    const auto found = std::ranges::find(frame.points, name, &FramePoint::name);
    if (found == frame.points.end()) return;
    FramePoint point = withAngleMirrored(*found, mirrored);
    change(point);
    *found = withAngleMirrored(point, mirrored);
  };
  if (!editor.selection().hasSeveralClips())
    return framesEdit(editor.selection().clip, activeFrames(editor),
                      [changeOn](Frame& frame) { changeOn(frame, false); });
  return [changeOn, clips = targetClips(editor), shown = shownFrameTurnsOtherWay(editor)](Project& project) {
    for (const ClipId id : clips) {
      Clip* clip = project.editClip(id);
      if (!clip) continue;
      for (Frame& frame : clip->motion.frames) changeOn(frame, turnsOtherWayInCell(project, *clip, frame) != shown);
    }
  };
}

}  // namespace fb
