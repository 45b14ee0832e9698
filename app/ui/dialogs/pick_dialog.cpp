#include "ui/dialogs/pick_dialog.hpp"

#include "editor/commands/command_palette.hpp"
#include "ui/dialogs/dialog_parts.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

void drawChoice(Ui& ui, const PickRequest::Choice& choice, bool current, float height) {
  if (ImGui::InvisibleButton("choice", {freeWidth(), height}) && choice.action) closeDialog(ui, choice.action);
  addItemLandmark("choice", choice.title);
  RectF row = itemRect();
  if (current || ImGui::IsItemHovered()) fillRect(row, current ? colour::accentWash : colour::popup, px(5));
  cutLeft(row, px(8));
  cutRight(row, px(8));
  drawText(cutLeft(row, px(78)), choice.group, colour::dim, Align::Left, Host::Font::Small);
  drawText(cutRight(row, px(110)), choice.note, colour::dim, Align::Right, Host::Font::Small);
  drawText(row, choice.title, choice.action ? colour::text : colour::faint);
}

}  // namespace

void PickDialog::draw(Ui& ui, const PickRequest& request, RectF area) {
  moveTo(topLeft(cutTop(area, controlHeight() + px(10))));
  const bool idle = !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown();
  const TextOutcome typed = textField(
      {.id = "search", .hint = request.hint.c_str(), .width = area.w, .takeFocus = !current_ || idle}, typed_);
  typed_ = typed.text;
  const auto choices = matchingChoices(request, typed_);
  const auto count = static_cast<int>(choices.size());
  const int before = current_.value_or(-1);
  if (!current_ || typed.changed) current_ = typed_.empty() ? static_cast<int>(request.first) : 0;
  current_ = std::clamp(*current_ + listStepsFromKeys(ui), 0, std::max(0, count - 1));
  if (choices.empty())
    emptyState(area, icon::search, "Nothing matches", "Try fewer letters.");
  else if (pressedEnter(ui) && choices[*current_]->action)
    closeDialog(ui, choices[*current_]->action);

  beginScrolling("choices", area, {0, 0});
  const float height = std::round(px(28));
  const float top = *current_ * height;
  if (current_ != before || typed.changed)
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + height - area.h)));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
  ImGuiListClipper clipper;
  clipper.Begin(count, height);
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const IdScope scope(i);
      drawChoice(ui, *choices[i], i == current_, height);
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace fb
