// The pivot's line in the inspector, for a sheet, a clip or some frames.
#include "edits/steady.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {

void pivotProperty(Ui& ui, CellRef example, PointF pivot, const std::function<Edit(std::optional<PointF>)>& edit) {
  if (const auto typed = pairProperty("Pivot", "X", "Y", pivot, -65536, 2)) ui.gesture("Move pivot", edit(typed));
  property("");
  if (!beginDropdown("pivot presets", "Put it at…", freeWidth())) return;
  static constexpr auto presets = std::to_array<std::pair<std::string_view, PointF>>({{"Bottom centre", {0.5F, 1}},
                                                                                      {"Centre", {0.5F, 0.5F}},
                                                                                      {"Top centre", {0.5F, 0}},
                                                                                      {"Left centre", {0, 0.5F}},
                                                                                      {"Top left", {0, 0}},
                                                                                      {"Bottom left", {0, 1}}});
  const Project& project = ui.editor.project();
  const PointF size = toFloat(cellSize(*project.findSheet(example.sheet), example.key));
  for (const auto& [name, share] : presets) {
    const PointF at{size.x * share.x, size.y * share.y};
    if (menuItem(name, {}, at == pivot)) ui.edit("Move pivot", edit(at));
  }
  if (menuItem("The feet")) {
    if (const auto feet = findAnchor(project, ui.editor.document().pixels(), example, Anchor::Feet))
      ui.edit("Move pivot", edit(toFloat(rounded(*feet))));
  }
  ImGui::Separator();
  if (menuItem("Reset")) ui.edit("Reset pivot", edit({}));
  ImGui::EndPopup();
}

}  // namespace fb
