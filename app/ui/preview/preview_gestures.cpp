#include "ui/preview/preview_gestures.hpp"

#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "ui/panel/mark_drawing.hpp"
#include "ui/preview/angle_handle.hpp"

namespace fb {
namespace {

PointF draggedPixels(const Canvas& canvas) { return toFloat(rounded(canvas.pointer() - canvas.pressedAt())); }

}  // namespace

Camera PreviewGestures::update(Ui& ui, const Canvas& canvas) {
  Camera camera = canvas.camera();
  addLandmark("preview", "pivot", around(camera.origin, px(11)));
  if (const auto kind = ui.editor.view().placing) {
    target_ = {};
    place(ui, canvas, *kind);
    return camera;
  }
  if (!canvas.held() || canvas.pressed()) target_ = canvas.hovered() ? targetAt(ui.editor, canvas) : Target();
  std::visit([&](const auto& target) { use(ui, canvas, target); }, target_);
  if (auto* pivot = std::get_if<Pivot>(&target_); pivot && canvas.dragging()) {
    camera.origin = camera.toView(std::exchange(pivot->shownShift, draggedPixels(canvas)));
  }
  if (const auto handle = AngleHandle::of(ui.editor, camera)) handle->draw(std::holds_alternative<Angle>(target_));
  return camera;
}

PreviewGestures::Target PreviewGestures::targetAt(const Editor& editor, const Canvas& canvas) {
  const flipbook::Pose pose = editor.playback().player().pose();
  const Camera& camera = canvas.camera();
  std::optional<GrabbedMark> point, selectedBox, box;
  pose.forEachPoint([&](std::string_view name, PointF at) {
    if (contains(around(camera.toView(at), px(8)), mouse())) point = GrabbedMark{{MarkKind::Point, std::string(name)}};
  });
  float smallest = FLT_MAX;
  pose.forEachBox([&](std::string_view name, RectF rect) {
    const auto grabbed = RectDrag::grab(camera.toView(rect), mouse(), px(6));
    if (!grabbed) return;
    const GrabbedMark held{{MarkKind::Box, std::string(name)}, grabbed->edge};
    if (held.mark == editor.selection().mark() && held.edge != Point{}) selectedBox = held;
    if (rect.w * rect.h >= smallest) return;
    smallest = rect.w * rect.h;
    box = held;
  });
  if (const auto handle = AngleHandle::of(editor, camera); handle && handle->isUnder(mouse())) return Angle{};
  if (point) return *point;
  if (selectedBox) return *selectedBox;
  if (contains(around(camera.origin, px(11)), mouse())) return Pivot{};
  if (box) return *box;
  return contains(pose.dest, canvas.pointer()) ? Target(Drawing{}) : Target();
}

void PreviewGestures::place(Ui& ui, const Canvas& canvas, MarkKind kind) {
  const flipbook::Pose pose = ui.editor.playback().player().pose();
  const auto inCell = [&](PointF at) { return pose.frame->pivot + toCellSpace(pose, at); };
  RectF placed = around(toFloat(rounded(inCell(canvas.pointer()))), 0);
  if (kind == MarkKind::Box && canvas.clicked())
    placed = inset(placed, -std::max(2.0F, std::round(pose.dest.w / 8)));
  else if (kind == MarkKind::Box && (canvas.held() || canvas.dropped()))
    placed = toFloat(pixelsBetween(inCell(canvas.pressedAt()), inCell(canvas.pointer())));
  if (canvas.hovered() || canvas.held()) {
    const RectF shown = canvas.camera().toView(pose.place(placed));
    strokeRect(isEmpty(shown) ? inset(shown, -px(3)) : shown, colour::text, px(1));
  }
  if (canvas.clicked() || canvas.dropped()) ui.post([kind, placed](Editor& e) { addMark(e, kind, placed); });
}

void PreviewGestures::use(Ui& ui, const Canvas& canvas, const GrabbedMark& held) {
  const Editor& editor = ui.editor;
  showDragCursor(held.edge);
  if (canvas.pressed()) {
    ui.post([mark = held.mark, frame = editor.playback().frame()](Editor& e) { selectMark(e, mark, frame, true); });
  }
  if (!canvas.dragging()) return;
  const flipbook::Pose pose = editor.playback().player().pose();
  const auto moved = [edge = rounded(toCellSpace(pose, toFloat(held.edge))),
                      by = toCellSpace(pose, draggedPixels(canvas))](RectF start) {
    return RectDrag{start, edge}.moved(by);
  };
  ui.gesture(held.mark.kind == MarkKind::Box ? "Change box" : "Move point", activeMarkEdit(editor, held.mark, moved));
}

void PreviewGestures::use(Ui& ui, const Canvas& canvas, Drawing /*art*/) {
  tooltip("Drag the drawing to move this frame, or click it and use the arrow keys.");
  if (canvas.pressed()) {
    ui.post([](Editor& e) {
      e.playback().showFrame(e.playback().frame());
      selectFrames(e, activeFrames(e), true);
    });
  }
  if (canvas.dragging())
    ui.gesture("Nudge frame",
               pivotDrag(ui.editor.selection().clip, activeFrames(ui.editor), draggedPixels(canvas) * -1));
}

void PreviewGestures::use(Ui& ui, const Canvas& canvas, Pivot /*pivot*/) {
  const Selection& selection = ui.editor.selection();
  const bool forSheet = selection.is<SheetSelected>();
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  const char* scope = selection.frames().empty() ? "the clip" : "the selected frames";
  tooltip(std::string("The pivot: the point that stands on the object’s position. Drag it for ") +
          (forSheet ? "the whole sheet." : std::string(scope) + "."));
  if (!canvas.dragging()) return;
  const PointF by = draggedPixels(canvas);
  ui.gesture("Move pivot", forSheet ? sheetPivotDrag(shownFrame(ui.editor).cell.sheet,
                                                     toCellSpace(ui.editor.playback().player().pose(), by))
                                    : selectedPivotDrag(ui.editor, by));
}

void PreviewGestures::use(Ui& ui, const Canvas& canvas, Angle /*angle*/) {
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip("Drag to turn the point, and the clip that it holds. Shift snaps to 15°.");
  if (canvas.pressed()) ui.post([](Editor& e) { e.playback().showFrame(e.playback().frame()); });
  if (const auto handle = AngleHandle::of(ui.editor, canvas.camera()); handle && canvas.dragging()) handle->drag(ui);
}

void PreviewGestures::use(Ui& ui, const Canvas& canvas, std::monostate /*nothing*/) {
  if (canvas.pressed()) ui.post([](Editor& e) { selectFrames(e, {}); });
}

}  // namespace fb
