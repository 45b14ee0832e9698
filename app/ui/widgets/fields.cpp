#include "ui/widgets/fields.hpp"

#include <imgui_stdlib.h>

#include <map>

#include "base/text.hpp"
#include "editor/words/time_unit.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

/// Runs an ImGui text box over text that is kept here only while it is being typed.
TextOutcome typedText(const TextField& field, const std::string& value, ImGuiInputTextFlags flags,
                      ImGuiInputTextCallback callback, void* data) {
  struct Typed {
    std::string text;
    int frame;
  };
  static std::map<ImGuiID, Typed> typing;
  const IdScope scope(field.id);
  const ImGuiID id = ImGui::GetID("##text");
  const auto found = typing.find(id);
  const bool wasTyping = found != typing.end() && found->second.frame + 1 == ImGui::GetFrameCount();
  const std::string before = wasTyping ? found->second.text : value;
  TextOutcome outcome{.text = before};

  if (field.takeFocus) imgui::focusNext();
  const float width = field.width > 0 ? field.width : freeWidth();
  const float padding = ImGui::GetStyle().FramePadding.x;
  ImGui::SetNextItemWidth(width);
  host().needGlyphs(before);
  // ImGui would cut a long text off with no sign of it, so that one is drawn here, with an ellipsis.
  const bool isCut = !wasTyping && textWidth(before) > width - padding;
  if (isCut) ImGui::PushStyleColor(ImGuiCol_Text, 0U);
  outcome.entered = ImGui::InputTextWithHint(
      "##text", field.hint, &outcome.text,
      flags | ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue, callback, data);
  if (isCut) {
    ImGui::PopStyleColor();
    drawText({itemRect().x + padding, itemRect().y, width - padding - px(2), itemRect().h}, before, colour::text);
  }
  addItemLandmark("field", field.id);
  if (ImGui::IsItemActive()) {
    outcome.text = imgui::textBeingTyped(id) != nullptr ? imgui::textBeingTyped(id) : before;
    typing[id] = {outcome.text, ImGui::GetFrameCount()};
    strokeRect(itemRect(), colour::accent, 1, px(5));
  } else {
    typing.erase(id);
    outcome.ended = wasTyping;
    if (wasTyping && ImGui::IsKeyPressed(ImGuiKey_Escape)) outcome.text = value;
  }
  outcome.changed = outcome.text != before;
  return outcome;
}

std::optional<double> typedNumber(std::string text) {
  std::ranges::replace(text, ',', '.');
  const auto number = parseNumber<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

double fitted(const NumberField& field, double number) {
  const double factor = std::pow(10, field.decimals);
  return std::clamp(std::round(number * factor) / factor, field.least, field.most);
}

int stepWithArrowKeys(ImGuiInputTextCallbackData* data) {
  const auto& field = *static_cast<const NumberField*>(data->UserData);
  const double step = data->EventKey == ImGuiKey_UpArrow ? field.step : -field.step;
  const std::string text = numberText(fitted(field, typedNumber(data->Buf).value_or(0) + step), field.decimals);
  data->DeleteChars(0, data->BufTextLen);
  data->InsertChars(0, text.c_str());
  data->SelectAll();
  return 0;
}

std::optional<double> dragPrefix(const NumberField& field, std::optional<double> value, RectF handle) {
  static double valueAtStart = 0;
  const IdScope scope(field.id);
  hitArea("prefix", handle);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActivated()) valueAtStart = value.value_or(field.least);
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0)) return {};
  return fitted(field, valueAtStart + (field.step * std::round(ImGui::GetMouseDragDelta(0).x / px(6))));
}

}  // namespace

std::optional<double> numberField(const NumberField& field, std::optional<double> value) {
  const RectF area = freeArea();
  RectF box{area.x, area.y, field.width > 0 ? field.width : area.w, controlHeight()};
  fillRect(box, ImGui::GetColorU32(colour::control), px(5));
  std::optional<double> changed;
  ImGui::BeginGroup();
  if (!field.prefix.empty()) {
    const RectF handle = cutLeft(box, std::ceil(textWidth(field.prefix, Host::Font::Small)) + px(9));
    changed = dragPrefix(field, value, handle);
    drawText(inset(handle, px(1)), field.prefix, colour::dim, Align::Right, Host::Font::Small);
    ImGui::SameLine(0, 0);
  }
  NumberField forKeys = field;
  const TextOutcome typed = typedText({field.id, "mixed", box.w}, value ? numberText(*value, field.decimals) : "",
                                      ImGuiInputTextFlags_CallbackHistory, stepWithArrowKeys, &forKeys);
  cutRight(box, px(7));
  drawText(box, field.suffix, colour::dim, Align::Right, Host::Font::Small);
  ImGui::EndGroup();
  if (const auto number = typedNumber(typed.text); number && typed.changed && !typed.ended)
    changed = fitted(field, *number);
  return changed;
}

TextOutcome textField(const TextField& field, const std::string& value) {
  bool tabbed = false;
  const auto noteTab = [](ImGuiInputTextCallbackData* data) {
    *static_cast<bool*>(data->UserData) = true;
    return 0;
  };
  TextOutcome outcome =
      typedText(field, value, field.catchTab ? ImGuiInputTextFlags_CallbackCompletion : 0, noteTab, &tabbed);
  if (tabbed) {
    ImGui::ClearActiveID();
    outcome.tabbed = outcome.ended = true;
  }
  return outcome;
}

}  // namespace fb
