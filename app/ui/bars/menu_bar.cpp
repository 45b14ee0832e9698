#include <fmt/format.h>
#include <imgui_internal.h>

#include "editor/file_actions/open_actions.hpp"
#include "ui/bars/bars.hpp"

namespace fb {
namespace {

void recentItems(Ui& ui) {
  constexpr std::size_t maxShown = 5;
  const std::vector<Path>& recent = ui.editor.settings().recent;
  if (!recent.empty()) ImGui::Separator();
  for (const Path& file : std::span(recent).first(std::min(maxShown, recent.size()))) {
    if (menuItem(utf8(file.filename()))) ui.post([file](Editor& e) { openFiles(e, {file}); });
    tooltip(utf8(file));
  }
}

void drawMenu(Ui& ui, const char* name, bool anotherIsOpen) {
  const bool isOpen = ImGui::IsPopupOpen(name);
  const bool pressed = button(name, isOpen ? ButtonStyle::On : ButtonStyle::Quiet, textWidth(name) + px(18));
  addItemLandmark("menu", name);
  // With one menu open, the pointer opens whichever it comes to.
  const bool visited = anotherIsOpen && !isOpen && contains(itemRect(), mouse());
  if (pressed || visited) ImGui::OpenPopup(name);
  if (!ImGui::IsPopupOpen(name)) return;
  ImGui::SetNextWindowPos({itemRect().x, bottomRight(itemRect()).y + px(2)});
  if (!ImGui::BeginPopup(name)) return;
  for (const Command& entry : commands()) {
    if (entry.menu != name) continue;
    if (entry.startsGroup) ImGui::Separator();
    ui.commandItem(entry.id);
  }
  if (std::string_view(name) == "File") recentItems(ui);
  ImGui::EndPopup();
}

}  // namespace

void drawMenuBar(Ui& ui, RectF area) {
  area = inset(area, px(5));
  moveTo(topLeft(area));
  const bool anyOpen = std::ranges::any_of(menuNames, [](const char* name) { return ImGui::IsPopupOpen(name); });
  for (const char* name : menuNames) {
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
