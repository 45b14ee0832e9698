#include <fmt/format.h>

#include "canvas.hpp"
#include "panels.hpp"
#include "pivot_edits.hpp"
#include "sides_view.hpp"

namespace fb {
namespace {

void drawBackdrop(RectF area, Backdrop backdrop) {
  constexpr std::array<ImU32, 4> colours{0, rgb(0x0c0c0f), rgb(0xe9e7e1), rgb(0x6f9fc8)};
  if (backdrop == Backdrop::Checker)
    drawChecker(area);
  else
    fillRect(area, colours[static_cast<std::size_t>(backdrop)]);
}

void drawPivotMark(PointF at, bool lit) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const auto& [ink, weight] :
       {std::pair(faded(colour::window, 0.8F), px(4)), {lit ? colour::text : colour::accent, px(2)}}) {
    list->AddCircle(vec(at), px(6), ink, 0, weight);
    list->AddCircleFilled(vec(at), weight * 0.6F, ink);
  }
}

class PreviewPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const Editor& editor = ui.editor;
    panelHeader(area, "Preview");
    alignRight(Canvas::zoomControlsWidth());
    canvas_.zoomControls();
    drawFooter(ui, cutBottom(area, px(36)));

    const ClipScope within(area);
    const bool picking = !editor.sketch().clips.empty();
    const bool sketching = editor.selection.focus == Selection::Focus::Sheet && (picking || editor.proposal());
    if (!sketching && !editor.playback.hasClip()) {
      fillRect(area, colour::canvas);
      emptyState(area, icon::play, "Nothing to play yet", "Cells that you pick in\nthe sheet play here.");
      return;
    }
    const Baked* baked = &editor.document.baked();
    flipbook::ClipId clip = editor.playback.player().clip();
    if (sketching) {
      baked = picking ? &editor.sketch() : &editor.proposal()->baked;
      clip = static_cast<flipbook::ClipId>(picking ? 0 : editor.proposal()->shown);
    }
    const PosePainter painter{*baked, editor.document.pixels()};
    const flipbook::Pose pose = sketching ? poseAtClock(painter.baked.descriptor, clip, editor.playback.clock())
                                          : editor.playback.player().pose();
    const RectF bounds = united(clipBounds(painter.baked.descriptor, clip), around({}, 1));

    drawBackdrop(area, editor.view.backdrop);
    if (!sketching && editor.clip()->set != ClipId::None) {
      sideButtons(ui, cutTop(area, controlHeight() + px(10)));
      if (editor.view.allSides) {
        drawAllSides(ui, area);
        return;
      }
    }
    canvas_.update(ui, area, bounds, inset(area, px(18)), false);
    const Camera camera = sketching ? canvas_.camera() : dragPivot(ui);
    fillRect({area.x, camera.origin.y, area.w, 1}, rgb(0x8a90a0, 90));
    painter.draw(pose, camera);
    mark("preview", "pose", camera.toView(pose.dest));
    if (sketching)
      drawBadge(topLeft(inset(area, px(8))), picking ? "Picked cells" : "Proposed", colour::accent, colour::onAccent);
    else
      drawPivotMark(camera.origin, onPivot_);
    if (editor.view.actualSize) drawActualSize(painter, pose, bounds, area, editor.view.backdrop);
  }

 private:
  /// Returns the camera to draw with: while the pivot is dragged it follows, so the art holds still.
  Camera dragPivot(Ui& ui) {
    Camera camera = canvas_.camera();
    const RectF handle = around(camera.origin, px(11));
    mark("preview", "pivot", handle);
    if (!canvas_.held() || canvas_.pressed()) onPivot_ = canvas_.hovered() && contains(handle, mouse());
    if (!onPivot_) return camera;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip("The pivot: the point that stands on the object’s position. Drag it.");
    if (canvas_.pressed()) shownShift_ = {};
    if (!canvas_.dragging()) return camera;
    const PointF shift = toFloat(rounded(canvas_.pointer() - canvas_.pressedAt()));
    ui.gesture("Move pivot", pivotDrag(ui.editor.selection.clip, ui.editor.selection.frames, shift));
    camera.origin = camera.toView(std::exchange(shownShift_, shift));
    return camera;
  }

  static void drawActualSize(const PosePainter& painter, const flipbook::Pose& pose, RectF bounds, RectF area,
                             Backdrop backdrop) {
    const float unit = px(1);
    const PointF size{std::max(px(48), (bounds.w * unit) + px(8)), std::max(px(32), (bounds.h * unit) + px(8))};
    if (size.x > area.w * 0.6F || size.y > area.h * 0.5F) return;
    const RectF box{area.x + area.w - size.x - px(8), area.y + px(8), size.x, size.y};
    drawBackdrop(box, backdrop);
    strokeRect(box, colour::hovered);
    painter.draw(pose, Camera::fitting(bounds, box, unit));
  }

  static void drawFooter(Ui& ui, RectF footer) {
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
    static constexpr std::array speedNames{"0.1×", "0.25×", "0.5×", "1×", "2×", "4×"};
    static constexpr std::array backdrops{"Checker", "Dark", "Light", "Sky"};
    moveTo(topLeft(inset(footer, px(5))));
    const auto speed = static_cast<int>(std::ranges::lower_bound(speeds, ui.editor.playback.speed) - speeds.begin());
    if (const auto chosen = choice("speed", speedNames, speed, px(66))) {
      ui.post([chosen](Editor& e) { e.playback.speed = speeds[*chosen]; });
    }
    tooltip("Speed of the preview");
    ImGui::SameLine();
    if (const auto chosen = choice("backdrop", backdrops, static_cast<int>(ui.editor.view.backdrop), px(86))) {
      ui.post([chosen](Editor& e) { e.view.backdrop = static_cast<Backdrop>(*chosen); });
    }
    tooltip("Backdrop");
    ImGui::SameLine();
    ui.commandButton("view.actualSize", "1:1", Look::Quiet, px(34));
  }

  Canvas canvas_;
  PointF shownShift_;
  bool onPivot_ = false;
};

}  // namespace

std::unique_ptr<Panel> makePreviewPanel() { return std::make_unique<PreviewPanel>(); }

}  // namespace fb
