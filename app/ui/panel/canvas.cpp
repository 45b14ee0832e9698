#include "ui/panel/canvas.hpp"

#include <fmt/format.h>

namespace fb {

void Canvas::update(Ui& ui, RectF area, RectF picture, RectF fitInto, bool isMain) {
  const ImGuiIO& io = ImGui::GetIO();
  area_ = area;
  hovered_ = hitArea("canvas", area);

  if (const ZoomRequest request = ui.editor.view().zoom; request != ZoomRequest::None && (hovered_ || isMain)) {
    if (request == ZoomRequest::Fit)
      fit();
    else
      zoom(hovered_ ? mouse() : centre(area), request == ZoomRequest::In ? 1 : -1);
  }
  // The picture holds still under a drag that changes its bounds.
  if (!moved_ && !held_)
    camera_ = (content_ == Content::Art ? Camera::fitting : Camera::filling)(picture, fitInto, largestFit);
  if (hovered_) {
    wheel_ += io.MouseWheel;
    const auto steps = static_cast<int>(wheel_);
    wheel_ -= steps;
    if (steps != 0) zoom(mouse(), steps);
  }
  PointF pan{hovered_ ? io.MouseWheelH * px(30) : 0, 0};
  if (ImGui::IsItemActive() && (ImGui::IsMouseDragging(1) || ImGui::IsMouseDragging(2))) {
    pan = point(io.MouseDelta);
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  if (pan != PointF{}) {
    camera_.origin = camera_.origin + pan;
    moved_ = true;
  }
  if (moved_ && !held_) camera_.keepInSight(picture, area);
  followButtons();
}

void Canvas::followButtons() {
  pressed_ = ImGui::IsItemActivated() && ImGui::IsMouseClicked(0);
  released_ = held_ && ImGui::IsMouseReleased(0);
  held_ = pressed_ || (held_ && ImGui::IsItemActive() && ImGui::IsMouseDown(0));
  rightClicked_ = hovered_ && ImGui::IsMouseReleased(1) && point(ImGui::GetMouseDragDelta(1)) == PointF{};
  if (pressed_) {
    pressedAt_ = pointer();
    dragged_ = false;
  }
  dragged_ = dragged_ || (held_ && ImGui::IsMouseDragging(0));
}

void Canvas::zoom(PointF at, int steps) {
  camera_.zoomAt(at, steps);
  moved_ = true;
}

float Canvas::zoomControlsWidth(bool withButtons) { return (withButtons ? 2 * controlHeight() : 0) + px(52); }

void Canvas::zoomControls(bool withButtons) {
  if (withButtons) {
    if (iconButton(icon::minus, "Zoom out", ButtonStyle::Quiet, "-")) zoom(centre(area_), -1);
    ImGui::SameLine(0, 0);
  }
  if (button(fmt::format("{:.0f}%", camera_.zoom * 100), ButtonStyle::Quiet, px(52))) fit();
  tooltip("Zoom to fit. The wheel zooms; the right or middle button pans.", "F");
  if (!withButtons) return;
  ImGui::SameLine(0, 0);
  if (iconButton(icon::plus, "Zoom in", ButtonStyle::Quiet, "+")) zoom(centre(area_), 1);
}

}  // namespace fb
