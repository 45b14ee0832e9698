#include <fmt/format.h>
#include <imgui_internal.h>

#include "editor/file_actions/open_actions.hpp"
#include "editor/words/path_words.hpp"
#include "ui/bars/bars.hpp"

namespace fb {
namespace {

void recentItems(Ui& ui) {
  constexpr std::size_t maxShown = 5;
  const std::vector<Path>& recent = ui.editor.settings().recent;
  if (!recent.empty()) ImGui::Separator();
  for (const Path& file : std::span(recent).first(std::min(maxShown, recent.size()))) {
    if (menuItem(utf8(file.filename()))) ui.post([file](Editor& e) { openFiles(e, {file}); });
    tooltip(shownPath(file));
  }
}

/// A menu in which nothing could be chosen is left out. Until there are layers, the Sheet menu leads to the first.
bool isMenuShown(const Editor& editor, std::string_view menu) {
  if (!editor.hasProject()) return menu == "File" || menu == "Help";
  return menu != "Layers" || !editor.project().stack->layers.empty();
}

void drawMenuItems(Ui& ui, std::string_view menu) {
  for (const Command& entry : commands()) {
    if (entry.menu != menu) continue;
    if (entry.startsGroup) ImGui::Separator();
    ui.commandItem(entry.id);
  }
  if (menu == "Sheet" && !isMenuShown(ui.editor, "Layers")) {
    const Command& add = command("parts.add");
    ImGui::Separator();
    if (menuItem(add.title, "such as a hat, on a layer", false, add.isEnabled(ui.editor))) ui.run(add.id);
  }
  if (menu == "File") recentItems(ui);
}

void drawMenu(Ui& ui, const char* name, bool anotherIsOpen) {
  const bool isOpen = ImGui::IsPopupOpen(name);
  const bool pressed = button(name, isOpen ? ButtonStyle::On : ButtonStyle::Quiet, textWidth(name) + px(18));
  addItemLandmark("menu", name);
  // With one menu open, the pointer opens whichever it comes to.
  const bool visited = anotherIsOpen && !isOpen && contains(itemRect(), mouse());
  if (pressed || visited) ImGui::OpenPopup(name);
  if (!ImGui::IsPopupOpen(name)) return;
  const PointF corner{itemRect().x, bottomRight(itemRect()).y + px(2)};
  const float room = ImGui::GetIO().DisplaySize.y - corner.y - px(4);
  ImGui::SetNextWindowPos(vec(corner));
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, room});
  if (!ImGui::BeginPopup(name)) return;
  // In a low window the items stand closer, so that the longest menu still fits.
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, room < px(660) ? 2 : 6));
  drawMenuItems(ui, name);
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace

void drawMenuBar(Ui& ui, RectF area) {
  area = inset(area, px(5));
  moveTo(topLeft(area));
  const bool anyOpen = std::ranges::any_of(menuNames, [](const char* name) { return ImGui::IsPopupOpen(name); });
  for (const char* name : menuNames) {
    if (!isMenuShown(ui.editor, name)) continue;
    drawMenu(ui, name, anyOpen);
    ImGui::SameLine(0, 0);
  }
  if (!ui.editor.hasProject()) return;
  static constexpr std::array workspaces{"Animate", "States"};
  const IdScope scope("workspaces");
  moveTo({std::max(centre(area).x - px(95), ImGui::GetCursorScreenPos().x + px(12)), area.y});
  if (segments(workspaces, static_cast<int>(ui.editor.view().workspace), px(190))) ui.run("view.workspace");
  tooltip("Make clips in Animate; wire them and play in States", "Tab");
  const std::string exportText = fmt::format("{}  Export", icon::share);
  moveTo(topLeft(cutRight(area, buttonWidth(exportText))));
  ui.commandButton("file.export", exportText, ButtonStyle::Primary);
}

}  // namespace fb
