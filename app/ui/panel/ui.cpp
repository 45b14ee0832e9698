#include "ui/panel/ui.hpp"

#include "ui/widgets/imgui_versions.hpp"

namespace fb {

void Ui::run(std::string_view commandId) {
  post([&chosen = command(commandId)](Editor& e) {
    if (chosen.isEnabled(e)) chosen.run(e);
  });
}

void Ui::edit(std::string name, Edit edit) {
  post([name = std::move(name), edit = std::move(edit)](Editor& e) { e.edit(name, edit); });
}

void Ui::gesture(std::string name, Edit edit) {
  post([name = std::move(name), edit = std::move(edit)](Editor& e) {
    if (const auto updated = e.session().updateGesture(name, edit); !updated) e.showProblem(updated.error().cause);
  });
}

void Ui::commandControl(std::string_view id, ButtonStyle style,
                        const std::function<bool(const Command&, ButtonStyle)>& control) {
  const Command& shown = command(id);
  ImGui::BeginDisabled(!shown.isEnabled(editor));
  if (control(shown, shown.checked && shown.checked(editor) ? ButtonStyle::On : style)) run(id);
  addItemLandmark("command", id);
  ImGui::EndDisabled();
}

void Ui::commandIcon(std::string_view id, const char* icon, ButtonStyle style) {
  commandControl(id, style, [&](const Command& shown, ButtonStyle actual) {
    return iconButton(icon, shown.title, actual, shortcutName(shown.shortcut));
  });
}

void Ui::commandButton(std::string_view id, std::string_view text, ButtonStyle style, float width) {
  commandControl(id, style, [&](const Command& shown, ButtonStyle actual) {
    const bool pressed = button(text, actual, width);
    tooltip(shown.title, shortcutName(shown.shortcut));
    return pressed;
  });
}

void Ui::commandItem(std::string_view id) {
  const Command& shown = command(id);
  if (menuItem(shown.title, shortcutName(shown.shortcut), shown.checked && shown.checked(editor),
               shown.isEnabled(editor))) {
    run(id);
  }
}

void panelHeader(RectF& area, std::string_view title) {
  const RectF header = cutTop(area, px(38));
  moveTo({header.x + px(12), header.y + ((header.h - controlHeight()) / 2)});
  label(title, colour::dim, Host::Font::Bold);
}

void beginScrolling(const char* id, RectF area, ImVec2 padding) {
  moveTo(topLeft(area));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  imgui::beginPaddedChild(ImGui::GetID(id), {area.w, std::max(1.0F, area.h)});
  ImGui::PopStyleVar();
  // The scroll bar lies in the right margin, so that nothing moves when it appears.
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.ContentRegionRect.Max.x = window.WorkRect.Max.x =
      window.Pos.x + window.Size.x - std::max(padding.x, ImGui::GetStyle().ScrollbarSize);
  ImGui::PopClipRect();
  ImGui::PushClipRect(window.InnerClipRect.Min, {window.InnerRect.Max.x, window.InnerClipRect.Max.y}, true);
}

}  // namespace fb
