#include "ui/workspace.hpp"

#include "ui/clips/clips_panel.hpp"
#include "ui/graph/graph_panel.hpp"
#include "ui/inspector/inspector_panel.hpp"
#include "ui/inspector/machine_inspector_panel.hpp"
#include "ui/layers/layers_panel.hpp"
#include "ui/playground/playground_panel.hpp"
#include "ui/preview/preview_panel.hpp"
#include "ui/sheet/sheet_panel.hpp"
#include "ui/timeline/timeline_lanes.hpp"
#include "ui/timeline/timeline_panel.hpp"
#include "ui/warnings/warnings_panel.hpp"
#include "ui/welcome/welcome_panel.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

/// `UnderLast` is the bottom of the place of the panel before.
enum class Side : std::uint8_t { Left, Right, Bottom, UnderLast, Rest };

/// Each panel takes its side of the area that earlier panels have left.
struct Placement {
  const char* name;  ///< Of its landmark and its saved size. Panels that take turns in one place share it.
  std::unique_ptr<Panel> (*make)();
  bool (*shown)(const Editor&);
  Side side;
  float size = 0, minSize = 0;               ///< In pixels at a display scale of 1.
  float (*growth)(const Editor&) = nullptr;  ///< Extra pixels that it needs just now.
};

bool withProject(const Editor& editor) { return editor.hasProject(); }
bool withoutProject(const Editor& editor) { return !editor.hasProject(); }
bool withLayers(const Editor& editor) { return editor.hasProject() && !editor.project().stack->layers.empty(); }
bool withoutLayers(const Editor& editor) { return editor.hasProject() && !withLayers(editor); }

bool inAnimateWorkspace(const Editor& editor) {
  return editor.hasProject() && editor.view().workspace == WorkspaceId::Animate;
}
bool inStatesWorkspace(const Editor& editor) {
  return editor.hasProject() && editor.view().workspace == WorkspaceId::States;
}

bool whileWarningsShow(const Editor& editor) { return editor.hasProject() && editor.view().showsWarnings; }
template <bool (*Shown)(const Editor&)>
bool unlessWarningsShow(const Editor& editor) {
  return Shown(editor) && !editor.view().showsWarnings;
}

/// The timeline grows by its lanes, so that its frames keep their size.
float roomForLanes(const Editor& editor) {
  constexpr std::size_t maxLanes = 5;
  return editor.motion() ? std::min(marksOf(*editor.motion()).size(), maxLanes) * TimelineLanes::laneHeight() : 0;
}

constexpr std::array placements{
    Placement{"welcome", makeWelcomePanel, withoutProject, Side::Rest},
    // With layers, the left column runs down beside the timeline, so that the art's panels lose no room.
    Placement{"clips", makeClipsPanel, withLayers, Side::Left, 214, 190},
    Placement{"layers", makeLayersPanel, withLayers, Side::UnderLast, 380, 260},
    Placement{"timeline", makeTimelinePanel, withProject, Side::Bottom, 184, 140, roomForLanes},
    Placement{"clips", makeClipsPanel, withoutLayers, Side::Left, 190, 160},

    Placement{"inspector", makeWarningsPanel, whileWarningsShow, Side::Right, 250, 240},
    Placement{"inspector", makeInspectorPanel, unlessWarningsShow<inAnimateWorkspace>, Side::Right, 250, 240},
    Placement{"preview", makePreviewPanel, inAnimateWorkspace, Side::Right, 300, 240},
    Placement{"sheet", makeSheetPanel, inAnimateWorkspace, Side::Rest},
    Placement{"inspector", makeMachineInspectorPanel, unlessWarningsShow<inStatesWorkspace>, Side::Right, 250, 240},
    Placement{"playground", makePlaygroundPanel, inStatesWorkspace, Side::Right, 350, 320},
    Placement{"graph", makeGraphPanel, inStatesWorkspace, Side::Rest},
};

/// Cuts the panel's place off `area`, with a splitter after it.
RectF takePlace(Ui& ui, const Placement& placement, RectF& area) {
  if (placement.side == Side::Rest) return area;
  const bool upright = placement.side == Side::Left || placement.side == Side::Right;
  const auto& splitters = ui.editor.settings().splitters;
  const auto remembered = splitters.find(placement.name);
  const float leftAbove = placement.side == Side::UnderLast ? 130 : 240;
  const float most = std::max(px(placement.minSize), upright ? area.w - px(340) : area.h - px(leftAbove));
  const float size =
      std::clamp(px(remembered == splitters.end() ? placement.size : remembered->second), px(placement.minSize), most);
  auto* cut = placement.side == Side::Left ? cutLeft : cutRight;
  if (!upright) cut = cutBottom;
  const RectF place = cut(area, std::min(most, size + (placement.growth ? placement.growth(ui.editor) : 0)));
  const RectF splitter = cut(area, px(4));

  hitArea(placement.name, splitter);
  addLandmark("splitter", placement.name, splitter);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fillRect(splitter, colour::hovered);
  }
  if (ImGui::IsItemActive()) {
    const PointF moved = mouse() - centre(splitter);
    const float along = upright ? moved.x : moved.y;
    const float units = (size + (placement.side == Side::Left ? along : -along)) / host().scale();
    ui.post([name = placement.name, units](Editor& e) { e.settings().splitters[name] = units; });
  }
  return place;
}

}  // namespace

Workspace::Workspace() {
  for (const Placement& placement : placements) panels_.push_back(placement.make());
}

void Workspace::draw(Ui& ui, RectF area) {
  std::vector<std::pair<std::size_t, RectF>> places;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!placements[i].shown(ui.editor)) continue;
    const RectF place =
        takePlace(ui, placements[i], placements[i].side == Side::UnderLast ? places.back().second : area);
    places.emplace_back(i, place);
  }
  for (const auto& [i, place] : places) {
    addLandmark("panel", placements[i].name, place);
    moveTo(topLeft(place));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::panel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 0));
    imgui::beginPaddedChild(ImGui::GetID(&placements[i]), {std::max(1.0F, place.w), std::max(1.0F, place.h)},
                            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PushClipRect(vec(topLeft(place)), vec(bottomRight(place)), false);
    panels_[i]->draw(ui, place);
    ImGui::PopClipRect();
    ImGui::EndChild();
  }
}

}  // namespace fb
