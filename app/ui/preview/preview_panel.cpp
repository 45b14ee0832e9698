#include "ui/preview/preview_panel.hpp"

#include <fmt/format.h>

#include "editor/actions/mark_actions.hpp"
#include "editor/geometry/clip_bounds.hpp"
#include "editor/geometry/clip_travel.hpp"
#include "editor/words/value_words.hpp"
#include "edits/values.hpp"
#include "ui/panel/backdrop.hpp"
#include "ui/panel/canvas.hpp"
#include "ui/panel/mark_drawing.hpp"
#include "ui/preview/directions_view.hpp"
#include "ui/preview/marked_ground.hpp"
#include "ui/preview/preview_gestures.hpp"
#include "ui/preview/preview_parts.hpp"
#include "ui/preview/proposed_marks.hpp"
#include "ui/preview/steps_view.hpp"

namespace fb {
namespace {

void drawPivot(PointF at, bool lit) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const auto& [ink, weight] :
       {std::pair(faded(colour::window, 0.8F), px(4)), {lit ? colour::text : colour::accent, px(2)}}) {
    list->AddCircle(vec(at), px(6), ink, 0, weight);
    list->AddCircleFilled(vec(at), weight * 0.6F, ink);
  }
}

void drawGround(RectF area, const Camera& camera) { fillRect({area.x, camera.origin.y, area.w, 1}, rgb(0x8a90a0, 90)); }

/// Draws the previous frame in red, and the next one in blue.
void drawOnionSkin(const PosePainter& painter, const Motion& motion, const flipbook::Player& player,
                   const Camera& camera) {
  const FrameRun loop = loopOf(motion);
  const bool wraps = motion.repeat != 1 && !isPingPong(motion);
  const int frame = player.frame();
  const int before = wraps && frame == loop.first ? loop.last : frame - 1;
  const int after = wraps && frame == loop.last ? loop.first : frame + 1;
  for (const auto& [other, tint] : {std::pair(before, rgb(0xff5a5a, 130)), {after, rgb(0x5ab4ff, 130)}}) {
    if (other < 0 || other >= std::ssize(motion.frames) || other == frame) continue;
    const flipbook::Pose pose = flipbook::poseOf(painter.baked.descriptor, player.clip(), other);
    painter.draw(pose, camera, tint);
    addLandmark("onion", other, camera.toView(pose.dest));
  }
}

/// While playing, events flash as they fire. While paused, the shown frame's events are listed.
void drawFrameEvents(const Editor& editor, RectF area) {
  const Playback& playback = editor.playback();
  if (playback.playing) {
    for (const auto& [name, text, left] : playback.flashes()) {
      drawEventLabel(area, text, name, std::min(1.0F, 2.0F * left.count() / Playback::flashTime.count()));
    }
    return;
  }
  const Frame& frame = shownFrame(editor);
  for (const auto* names : {&frame.events, &frame.spans}) {
    for (const std::string& name : *names) drawEventLabel(area, withValue(name, findValue(frame, name)), name, 1);
  }
}

Track shownTrack(const Editor& editor) {
  return trackOf(editor.document().baked().descriptor, editor.playback().player(), editor.playback().travelled());
}

/// Returns what the preview fits, round the selected clip's pivot: the clip, its ghost, and the ground that it travels
/// over. So the camera's origin stays on the pivot, and it is the ground that holds still.
RectF selectedClipPicture(const Editor& editor, RectF bounds) {
  bounds = united(bounds, ghostBounds(editor));
  if (editor.view().previewMode != PreviewMode::Travelling) return bounds;
  const auto [extent, at] = shownTrack(editor);
  return {bounds.x + extent.x - at.x, bounds.y + extent.y - at.y, bounds.w + extent.w, bounds.h + extent.h};
}

/// Boxes and points are edited in place, so placing or selecting one ends the view of the steps.
bool showsSteps(Ui& ui) {
  const Editor& editor = ui.editor;
  if (editor.view().previewMode != PreviewMode::Steps) return false;
  const bool onPlacedMark = editor.selection().is<MarkSelected>() && editor.selection().mark()->kind != MarkKind::Event;
  if (!editor.view().placing && !onPlacedMark) return true;
  ui.post([](Editor& e) { e.view().previewMode = PreviewMode::InPlace; });
  return false;
}

class PreviewPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const Editor& editor = ui.editor;
    panelHeader(area, "Preview");
    if (!std::exchange(showedAllDirections_, false)) {  // That view fits itself.
      alignRight(Canvas::zoomControlsWidth());
      canvas_.zoomControls();
    }
    drawPreviewFooter(ui, area);

    const ClipScope within(area);
    const bool picking = !editor.session().pickedCellsClip().clips.empty();
    const bool showsDraft = editor.selection().is<SheetSelected>() && (picking || editor.proposal());
    if (!showsDraft && !editor.playback().hasClip()) {
      fillRect(area, colour::canvas);
      emptyState(area, icon::play, "Nothing to play yet", "Cells that you pick in\nthe sheet play here.");
      return;
    }
    const Baked* baked = &editor.document().baked();
    flipbook::ClipId clip = editor.playback().player().clip();
    if (showsDraft) {
      baked = picking ? &editor.session().pickedCellsClip() : &editor.proposal()->baked;
      clip = static_cast<flipbook::ClipId>(picking ? 0 : editor.proposal()->shown);
    }
    const PosePainter painter = ui.painter(*baked);
    const flipbook::Pose pose = showsDraft ? poseAtClock(painter.baked.descriptor, clip, editor.playback().clock())
                                           : editor.playback().player().pose();
    const RectF bounds = united(clipBounds(painter.baked.descriptor, clip), around({}, 1));

    drawBackdrop(area, editor.preferences.backdrop);
    if (!showsDraft && editor.clip()->set != ClipId::None) {
      directionButtons(ui, cutTop(area, controlHeight() + px(10)));
      if (editor.view().allDirections) {
        drawAllDirections(ui, area);
        showedAllDirections_ = true;
        return;
      }
    }
    if (std::exchange(shownMode_, editor.view().previewMode) != editor.view().previewMode) canvas_.fit();
    if (!showsDraft && showsSteps(ui)) {
      steps_.draw(ui, canvas_, area);
      return;
    }
    const RectF picture = showsDraft ? bounds : selectedClipPicture(editor, bounds);
    const RectF actualSize = editor.preferences.actualSize ? actualSizeBox(bounds, area) : RectF{};
    RectF room = inset(area, px(18));
    if (!isEmpty(intersection(Camera::fitting(picture, room).toView(picture), actualSize))) cutTop(room, actualSize.h);
    canvas_.update(ui, area, picture, room, false);
    if (showsDraft) {
      drawGround(area, canvas_.camera());
      painter.draw(pose, canvas_.camera());
      addLandmark("preview", "pose", canvas_.camera().toView(pose.dest));
      drawBadge(topLeft(inset(area, px(8))), picking ? "Picked cells" : "Proposed", colour::accent, colour::onAccent);
    } else {
      drawSelectedClip(ui, painter, area);
    }
    if (isEmpty(actualSize)) return;
    drawBackdrop(actualSize, editor.preferences.backdrop);
    strokeRect(actualSize, colour::hovered);
    const ClipScope inBox(actualSize);  // A held clip may reach beyond it.
    painter.draw(pose, Camera::fitting(bounds, actualSize, px(1)), IM_COL32_WHITE, editor.playback().player().time());
  }

 private:
  /// Draws the selected clip, with its pivot, boxes and points.
  void drawSelectedClip(Ui& ui, const PosePainter& painter, RectF area) {
    const Editor& editor = ui.editor;
    const flipbook::Player& player = editor.playback().player();
    ImDrawListSplitter layers;  // Gestures run first, but must be drawn on top.
    layers.Split(ImGui::GetWindowDrawList(), 2);
    layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
    const Camera camera = gestures_.update(ui, canvas_);
    layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
    if (editor.view().previewMode == PreviewMode::Travelling)
      drawMarkedGround(area, camera, editor.playback().travelled(), shownTrack(editor).extent.h > 0);
    else
      drawGround(area, camera);
    drawGhost(ui, camera);
    if (editor.preferences.onionSkin) drawOnionSkin(painter, *editor.motion(), player, camera);
    drawCharacter(painter, player.pose(), player.time(), camera);
    addLandmark("preview", "pose", camera.toView(player.pose().dest));
    if (editor.preferences.showsMarks)
      drawPoseMarks(player.pose(), camera, editor.selection().mark(), !editor.playback().playing);
    drawProposedMarks(editor, camera);
    drawPivot(camera.origin, gestures_.onPivot());
    layers.Merge(ImGui::GetWindowDrawList());
    RectF corner = inset(area, px(8));
    if (const auto kind = editor.view().placing) {
      drawBadge(topLeft(corner), kind == MarkKind::Box ? "Drag to draw the box" : "Click to place the point",
                colour::accent, colour::onAccent);
    } else if (editor.view().previewMode == PreviewMode::Travelling && !hasRootMotion(*editor.motion())) {
      drawBadge(topLeft(corner), "No root motion", colour::window, colour::dim);
    }
    drawFrameEvents(editor, corner);
  }

  /// Returns an empty box for a clip so large that the preview is near its actual size anyway.
  static RectF actualSizeBox(RectF bounds, RectF area) {
    const PointF size{std::max(px(48), px(bounds.w + 8)), std::max(px(32), px(bounds.h + 8))};
    if (size.x > area.w * 0.6F || size.y > area.h * 0.35F) return {};
    return {area.x + area.w - size.x - px(8), area.y + px(8), size.x, size.y};
  }

  Canvas canvas_{Canvas::Content::Art};
  PreviewGestures gestures_;
  StepsView steps_;
  PreviewMode shownMode_ = PreviewMode::InPlace;
  bool showedAllDirections_ = false;
};

}  // namespace

std::unique_ptr<Panel> makePreviewPanel() { return std::make_unique<PreviewPanel>(); }

}  // namespace fb
