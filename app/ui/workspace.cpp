#include "ui/workspace.hpp"

#include "ui/clips/clips_panel.hpp"
#include "ui/graph/graph_panel.hpp"
#include "ui/inspector/inspector_panel.hpp"
#include "ui/inspector/machine_inspector_panel.hpp"
#include "ui/layers/layers_panel.hpp"
#include "ui/playground/playground_panel.hpp"
#include "ui/preview/preview_panel.hpp"
#include "ui/sheet/sheet_panel.hpp"
#include "ui/timeline/timeline_panel.hpp"
#include "ui/warnings/warnings_panel.hpp"
#include "ui/welcome/welcome_panel.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

/// `UnderLast` is the bottom of the place of the panel before.
enum class Side : std::uint8_t { Left, Right, Bottom, UnderLast, Rest };
enum class Windows : std::uint8_t { All, Narrow, Wide };

/// A panel's width or height, in units of layout. It depends on the window alone, so no content makes a panel jump.
struct Extent {
  float usual = 0;  ///< In a window of 1280x720.
  float share = 0;  ///< How much it takes of what a window has more than that, or gives of what it has less.
  float least = 0;
  float leaves = 0;    ///< The least room for the panels that come after it.
  bool folds = false;  ///< It closes when it would be much less than `least`, and its splitter opens it again.
};

/// Each panel takes its side of the area that earlier panels have left.
struct Placement {
  const char* name;  ///< Of its landmark. Panels that take turns in one place share it.
  std::unique_ptr<Panel> (*make)();
  bool (*shown)(const Editor&);
  Side side;
  Extent extent = {};
  const char* splitter = name;  ///< Of its splitter's landmark and setting.
  Windows windows = Windows::All;
};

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

constexpr PointF usualWindowSize{1280, 720};
constexpr float wideWindowWidth = 1240;
constexpr Extent clipsWidth{200, 0.06F, 190, 780};
constexpr Extent inspectorWidth{250, 0.05F, 244, 530};

constexpr std::array placements{
    Placement{"welcome", makeWelcomePanel, withoutProject, Side::Rest},
    // With layers, the left column runs down beside the timeline, so that the art's panels lose no room.
    Placement{"clips", makeClipsPanel, withLayers, Side::Left, clipsWidth},
    Placement{"layers", makeLayersPanel, withLayers, Side::UnderLast, {350, 0.45F, 260, 130}},
    Placement{"timeline", makeTimelinePanel, inAnimateWorkspace, Side::Bottom, {204, 0.18F, 140, 240}},
    Placement{"timeline",
              makeTimelinePanel,
              inStatesWorkspace,
              Side::Bottom,
              {0, 0.4F, 168, 340, true},
              "timeline in States"},
    Placement{"clips", makeClipsPanel, withoutLayers, Side::Left, clipsWidth},

    Placement{"inspector", makeWarningsPanel, whileWarningsShow, Side::Right, inspectorWidth},
    Placement{"inspector", makeInspectorPanel, unlessWarningsShow<inAnimateWorkspace>, Side::Right, inspectorWidth},
    Placement{"preview", makePreviewPanel, inAnimateWorkspace, Side::Right, {300, 0.45F, 240, 280}},
    Placement{"sheet", makeSheetPanel, inAnimateWorkspace, Side::Rest},
    Placement{"inspector", makeMachineInspectorPanel, unlessWarningsShow<inStatesWorkspace>, Side::Right,
              inspectorWidth},
    // The graph needs width for its sentences, so in a narrow window the playground is below it.
    Placement{"playground",
              makePlaygroundPanel,
              inStatesWorkspace,
              Side::Right,
              {370, 0.58F, 320, 340},
              "playground",
              Windows::Wide},
    Placement{"playground",
              makePlaygroundPanel,
              inStatesWorkspace,
              Side::Bottom,
              {300, 0.4F, 180, 150},
              "playground below",
              Windows::Narrow},
    Placement{"graph", makeGraphPanel, inStatesWorkspace, Side::Rest},
};

PointF windowInUnits() { return point(ImGui::GetIO().DisplaySize) * (1 / host().scale()); }

bool isShown(const Placement& placement, const Editor& editor) {
  const Windows kind = windowInUnits().x >= wideWindowWidth ? Windows::Wide : Windows::Narrow;
  return placement.shown(editor) && (placement.windows == Windows::All || placement.windows == kind);
}

bool isUpright(const Placement& placement) { return placement.side == Side::Left || placement.side == Side::Right; }

float unmovedSize(const Placement& placement) {
  const PointF more = windowInUnits() - usualWindowSize;
  return placement.extent.usual + (placement.extent.share * (isUpright(placement) ? more.x : more.y));
}

/// The settings keep how far a splitter was moved, so that its panel still grows with the window.
std::string movedKey(const Placement& placement) { return std::string(placement.splitter) + " moved"; }

float wantedSize(const Placement& placement, const Settings& settings) {
  if (const auto moved = settings.splitters.find(movedKey(placement)); moved != settings.splitters.end())
    return unmovedSize(placement) + moved->second;
  const auto fixed = settings.splitters.find(placement.splitter);  // Version 1 kept the size itself.
  return fixed == settings.splitters.end() ? unmovedSize(placement) : fixed->second;
}

float allowedSize(const Extent& extent, float wanted, float room) {
  if (extent.folds && wanted < extent.least / 2) return 0;
  return std::clamp(wanted, extent.least, std::max(extent.least, room - extent.leaves));
}

/// A drag moves it, and a double click puts it back. `size` is the panel's, and `room` what it was cut from.
void useSplitter(Ui& ui, const Placement& placement, RectF splitter, float size, float room) {
  hitArea(placement.splitter, splitter);
  addLandmark("splitter", placement.splitter, splitter);
  if (size == 0) {
    tooltip("Drag up to show the " + std::string(placement.name));
    fillRect({centre(splitter).x - px(24), splitter.y + px(1), px(48), splitter.h - px(1)}, colour::faint, px(2));
  }
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(isUpright(placement) ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fillRect(splitter, colour::hovered);
  }
  const bool resets = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0);
  if (!resets && !(ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1))) return;
  const PointF pulled = (mouse() - centre(splitter)) * (1 / host().scale());
  const float along = isUpright(placement) ? pulled.x : pulled.y;
  const float dragged = allowedSize(placement.extent, size + (placement.side == Side::Left ? along : -along), room);
  ui.post([&placement, moved = resets ? 0 : dragged - unmovedSize(placement)](Editor& e) {
    e.settings().splitters.erase(placement.splitter);
    e.settings().splitters[movedKey(placement)] = moved;
  });
}

/// Cuts the panel's place off `area`, with a splitter after it.
RectF takePlace(Ui& ui, const Placement& placement, RectF& area) {
  if (placement.side == Side::Rest) return area;
  const float room = (isUpright(placement) ? area.w : area.h) / host().scale();
  const float size = allowedSize(placement.extent, wantedSize(placement, ui.editor.settings()), room);
  auto* cut = placement.side == Side::Left ? cutLeft : cutRight;
  if (!isUpright(placement)) cut = cutBottom;
  const RectF place = cut(area, px(size));
  useSplitter(ui, placement, cut(area, px(4)), size, room);
  return place;
}

}  // namespace

Workspace::Workspace() {
  for (const Placement& placement : placements) panels_.push_back(placement.make());
}

void Workspace::draw(Ui& ui, RectF area) {
  std::vector<std::pair<std::size_t, RectF>> places;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!isShown(placements[i], ui.editor)) continue;
    const RectF place =
        takePlace(ui, placements[i], placements[i].side == Side::UnderLast ? places.back().second : area);
    if (!isEmpty(place)) places.emplace_back(i, place);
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
