#include "ui/layers/layer_widgets.hpp"

#include "ui/widgets/fields.hpp"

namespace fb {

void drawPartPicture(const PartPicture* picture, RectF box) {
  // The plate is lighter than the canvas, so that dark hair shows on it.
  fillRect(box, colour::control, px(5));
  if (!picture) return;
  if (picture->problem)
    drawText(box, icon::warning, colour::warning, Align::Centre);
  else if (picture->thumbnail)
    drawBitmapFitted(picture->thumbnail, picture->thumbnail->bounds(), inset(box, px(2)));
}

void scrollToShowRow(float top, float height) {
  ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight())));
}

std::optional<std::string> typeNameIn(RectF box, const char* field, const std::string& name, bool takeFocus) {
  moveTo({box.x, box.y + ((box.h - controlHeight()) / 2)});
  const TextOutcome typed = textField({.id = field, .width = box.w, .takeFocus = takeFocus}, name);
  return typed.ended ? std::optional(typed.text) : std::nullopt;
}

}  // namespace fb
