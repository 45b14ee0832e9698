// The pivot's line in the inspector, for a sheet, some clips or some frames.
#include "base/text.hpp"
#include "editor/actions/feet_pivot.hpp"
#include "editor/geometry/common_pivot.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

std::optional<PivotPlace> pivotFields(PivotPlace shown) {
  property("Pivot");
  const float width = sharedWidth(2);
  const auto field = [&](const char* id, std::string_view prefix, std::optional<float>& value) {
    const auto typed =
        numberField({.id = id, .prefix = prefix, .width = width, .least = -65536, .most = 65536, .decimals = 2}, value);
    if (typed) value = static_cast<float>(*typed);
    return typed.has_value();
  };
  const bool typedX = field("Pivot X", "X", shown.x);
  ImGui::SameLine();
  const bool typedY = field("Pivot Y", "Y", shown.y);
  return typedX || typedY ? std::optional(shown) : std::nullopt;
}

}  // namespace

void pivotProperty(Ui& ui, CellRef example, const PivotPlace& shown, const PivotEditor& edit) {
  if (const auto typed = pivotFields(shown)) ui.gesture("Move pivot", edit(typed));
  if (shown.from != PointF{}) {
    const auto named = std::ranges::find(namedPivotPlaces, shown.from, &std::pair<std::string_view, PointF>::second);
    property("");
    label(named == namedPivotPlaces.end() ? "from a place in the cell"
                                          : "from the " + lowerAscii(std::string(named->first)),
          colour::dim, Host::Font::Small);
  }
  property("");
  if (!beginDropdown("pivot presets", "Put it at…", freeWidth())) return;
  const Project& project = ui.editor.project();
  const Size cell = cellSize(project, example);
  for (const auto& [name, share] : namedPivotPlaces) {
    const PivotPlace place{share, 0.0F, 0.0F};
    if (menuItem(name, {}, shown.x && shown.y && place.in(cell) == shown.in(cell))) ui.edit("Move pivot", edit(place));
  }
  if (menuItem("The feet")) ui.post([edit](Editor& e) { putPivotAtFeet(e, edit); });
  ImGui::Separator();
  if (menuItem("Reset")) ui.edit("Reset pivot", edit({}));
  ImGui::EndPopup();
}

}  // namespace fb
