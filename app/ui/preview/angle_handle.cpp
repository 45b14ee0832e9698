#include "ui/preview/angle_handle.hpp"

#include <numbers>

#include "editor/actions/mark_actions.hpp"
#include "editor/actions/preview_actions.hpp"
#include "ui/panel/mark_drawing.hpp"

namespace fb {
namespace {

constexpr float degreesInRadian = 180 / std::numbers::pi_v<float>;
constexpr float snappedAngleStep = 15;

}  // namespace

std::optional<AngleHandle> AngleHandle::of(const Editor& editor, const Camera& camera) {
  const std::optional<Mark> selected = editor.selection().mark();
  if (!editor.selection().is<MarkSelected>() || selected->kind != MarkKind::Point || !editor.preferences.showsMarks)
    return {};
  const std::vector<FramePoint>& points = shownFrame(editor).points;
  const auto found = std::ranges::find(points, selected->name, &FramePoint::name);
  if (found == points.end()) return {};
  const flipbook::Pose pose = editor.playback().player().pose();
  const float angle = found->angle / degreesInRadian;
  const PointF at = camera.toView(pose.place(found->at));
  return AngleHandle{*selected, at, at + toCellSpace(pose, {std::cos(angle), std::sin(angle)}) * px(52)};
}

void AngleHandle::draw(bool lit) const {
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const auto& [ink, weight] :
       {std::pair(colour::window, px(3)), {lit ? colour::text : markColour(mark), px(1.5F)}}) {
    list->AddLine(vec(pin), vec(knob), ink, weight);
    list->AddCircleFilled(vec(knob), px(3) + weight, ink);
  }
  addLandmark("angle", mark.name, around(knob, px(4)));
}

void AngleHandle::drag(Ui& ui) const {
  const PointF way = toCellSpace(ui.editor.playback().player().pose(), mouse() - pin);
  const float step = ImGui::GetIO().KeyShift ? snappedAngleStep : 1;
  float angle = (std::round(std::atan2(way.y, way.x) * degreesInRadian / step) * step) + 0.0F;
  if (angle == -180) angle = 180;
  drawBadge(knob + point(px(10, -20)), numberText(angle, 0) + "°", colour::accent, colour::onAccent);
  ui.gesture("Turn point",
             activePointEdit(ui.editor, mark.name, [angle](FramePoint& turned) { turned.angle = angle; }));
}

}  // namespace fb
