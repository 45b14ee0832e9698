#include "ui/widgets/theme.hpp"

#include <initializer_list>

#include "ui/widgets/imgui_versions.hpp"

namespace fb {

Host& host() { return *static_cast<Host*>(ImGui::GetIO().UserData); }

float px(float units) { return std::round(units * host().scale()); }

ImVec2 px(float x, float y) { return {px(x), px(y)}; }

FontScope::FontScope(Host::Font font) { imgui::pushFont(host().font(font)); }

void applyTheme(Host& host) {
  ImGuiIO& io = ImGui::GetIO();
  imgui::configure(colour::text);
  io.UserData = &host;
  io.ConfigInputTextCursorBlink = false;  // A blink would keep the editor awake.
  io.MouseDragThreshold = px(4);

  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = px(8, 8);
  style.FramePadding = px(8, 5);
  style.ItemSpacing = px(6, 6);
  style.ItemInnerSpacing = px(6, 6);
  style.ScrollbarSize = px(10);
  style.GrabMinSize = px(16);
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(5);
  style.WindowRounding = style.PopupRounding = px(7);
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.PopupBorderSize = 1;
  style.DisabledAlpha = 0.4F;

  const auto paint = [&](ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
  };
  paint(colour::text, {ImGuiCol_Text});
  paint(colour::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(colour::window, {ImGuiCol_WindowBg});
  paint(colour::popup, {ImGuiCol_PopupBg});
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_MenuBarBg});
  paint(colour::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(colour::control, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(colour::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                          ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
  paint(colour::accentWash, {ImGuiCol_Header});
  paint(colour::faint, {ImGuiCol_ScrollbarGrabHovered});
  paint(colour::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget});
  paint(faded(colour::accent, 0.35F), {ImGuiCol_TextSelectedBg});
  paint(0, {ImGuiCol_ModalWindowDimBg});
}

}  // namespace fb
