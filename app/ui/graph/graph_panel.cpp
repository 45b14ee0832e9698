#include "ui/graph/graph_panel.hpp"

#include <fmt/format.h>

#include "editor/actions/machine_actions.hpp"
#include "editor/file_actions/follow_actions.hpp"
#include "editor/playground/explanations.hpp"
#include "editor/words/machine_words.hpp"
#include "edits/graph_layout.hpp"
#include "edits/machine_edits.hpp"
#include "ui/graph/follow_bar.hpp"
#include "ui/graph/graph_view.hpp"
#include "ui/panel/canvas.hpp"
#include "ui/panel/drag_payloads.hpp"

namespace fb {
namespace {

GraphHover findGraphHover(const GraphView& view) {
  const GraphShapes& shapes = view.graph.shapes();
  const PointF pointer = view.camera.toPicture(mouse());
  GraphHover hover{shapes.stateAt(view.machine, pointer, px(8))};
  if (hover.state) {
    const auto isItsStay = [&](const Transition& each) { return each.isStay() && each.to == hover.state; };
    const auto stay = std::ranges::find_if(view.machine.transitions, isItsStay);
    if (stay != view.machine.transitions.end() && contains(view.lockOf(stay->to), mouse())) hover.transition = stay->id;
    return hover;
  }
  auto arrow = std::ranges::find_if(shapes.arrows, [&](const Arrow& each) { return contains(each.label, pointer); });
  if (arrow == shapes.arrows.end())
    arrow = std::ranges::find_if(shapes.arrows, [&](const Arrow& each) { return each.passesNear(pointer, px(5)); });
  if (arrow != shapes.arrows.end()) hover.transition = view.machine.transitions[arrow->transition].id;
  return hover;
}

std::string graphTooltip(const Editor& editor, GraphHover hover) {
  const Project& project = editor.project();
  if (const Transition* transition = project.machine->findTransition(hover.transition)) {
    std::string text = describeTransition(project, *transition);
    const std::string now =
        transition->isStay() ? "" : explainTransition(project, editor.liveMachine(), transition->id);
    for (const std::string& more : {describeOrder(*project.machine, *transition), now}) {
      if (!more.empty()) text += "\n" + more;
    }
    return text;
  }
  if (hover.state == StateId::None) return "An arrow from here can be taken whatever the state is.";
  return hover.state ? explainState(project, editor.liveMachine(), *hover.state) : "";
}

Edit moveInGraph(StateId state, PointF by) {
  return [state, by = rounded(by)](Project& project) {
    State* moved = editState(project, state);
    Point& at = moved ? moved->at : project.machine.edit().anyStateAt;
    at = {at.x + by.x, at.y + by.y};
  };
}

class GraphPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const Machine& machine = *ui.editor.project().machine;
    drawHeader(ui, area);
    drawFollowBar(ui, area);
    const ClipScope within(area);
    if (area.h > px(400) && !machine.states.empty()) drawHint(ui, cutBottom(area, px(26)));
    fillRect(area, colour::canvas);
    updateCanvas(ui, area);
    addLandmark("graph", "canvas", area);
    acceptClips(ui, area);
    if (machine.states.empty()) {
      drawEmptyGraph(ui, area);
      pointerWhenEmpty_ = mouse();
      return;
    }
    const ClipScope inside(area);
    const GraphView view{ui, machine, graph_, {1, toFloat(rounded(canvas_.camera().origin))}, area};
    // A pointer that was left on a template's button is not asking about the arrow that has come under it.
    const bool points = canvas_.hovered() && !canvas_.dragging() && (mouse() != pointerWhenEmpty_ || canvas_.pressed());
    const GraphHover hover = points ? findGraphHover(view) : GraphHover{};
    drawGraph(view, hover);
    if (const std::string tip = graphTooltip(ui.editor, hover); !tip.empty()) tooltip(tip);
    if (canvas_.pressed()) press(view, hover);
    if (grabbed_ && (canvas_.dragging() || canvas_.dropped())) drag(view);
    if (!grabbed_ && canvas_.dragging()) canvas_.panBy(point(ImGui::GetIO().MouseDelta));
    if (!canvas_.held()) drawWaysToMore(view);
  }

 private:
  void drawHeader(Ui& ui, RectF& area) {
    panelHeader(area, "States");
    ImGui::SameLine();
    if (beginDropdown("templates", "Template", px(96), ButtonStyle::Quiet)) {
      ui.commandItem("states.platformer");
      ui.commandItem("states.topDown");
      ImGui::EndPopup();
    }
    ImGui::SameLine();
    ui.commandButton("states.follow", "Follow…", ButtonStyle::Quiet);
    alignRight(controlHeight() + px(8) + Canvas::zoomControlsWidth());
    ui.commandIcon("states.layOut", icon::layOut);
    ImGui::SameLine(0, px(8));
    canvas_.zoomControls();
  }

  static void drawHint(Ui& ui, RectF footer) {
    const char* hint = followsMachine(ui.editor)
                           ? "Each state plays this project’s clip of the same name."
                           : "Drag a state onto another to connect them. Point at one to ask why not.";
    cutLeft(footer, px(10));
    drawText(footer, hint, colour::dim, Align::Left, Host::Font::Small);
  }

  /// The canvas's picture is the fitted graph. One that is larger than the panel shows from its top left.
  void updateCanvas(Ui& ui, RectF area) {
    const RectF room = inset(area, px(6));
    if (ui.editor.view().zoom == ZoomRequest::Fit) canvas_.fit();
    graph_.fit(ui.editor, canvas_.isFitting() ? std::optional(PointF{room.w, room.h}) : std::nullopt);
    const RectF bounds = graph_.bounds();
    canvas_.largestFit = 1;
    canvas_.update(ui, area, bounds, {area.x, area.y, std::max(area.w, bounds.w + 2), std::max(area.h, bounds.h + 2)},
                   true);
    graph_.zoomTo(*ui.editor.project().machine, canvas_.camera().zoom);
  }

  /// Converts from the canvas's picture.
  PointF inGraphUnits(PointF at) const { return {at.x / graph_.scale().x, at.y / graph_.scale().y}; }

  /// For each side beyond which there are states, draws a button that goes there.
  void drawWaysToMore(const GraphView& view) {
    const RectF area = view.area;
    static constexpr std::array<std::pair<const char*, PointF>, 4> ways{
        {{"↑", {0, -1}}, {"↓", {0, 1}}, {"←", {-1, 0}}, {"→", {1, 0}}}};
    for (const auto& [sign, way] : ways) {
      const float edge = (std::abs(way.x) * area.w / 2) + (std::abs(way.y) * area.h / 2);
      int count = 0;
      float farthest = 0;
      for (const State& state : view.machine.states) {
        const RectF box = view.boxOf(state.id);
        const PointF off = centre(box) - centre(area);
        const float beyond = (off.x * way.x) + (off.y * way.y) - edge;
        count += beyond > -px(6) ? 1 : 0;
        farthest = std::max(farthest, beyond + (way.x != 0 ? box.w : box.h));
      }
      if (count == 0) continue;
      const std::string text = fmt::format("{} {} more", sign, count);
      const PointF size{textWidth(text, Host::Font::Small) + px(16), px(20)};
      const float down = way.y == 0 ? 0.5F : (way.y + 1) / 2;
      const RectF pill{way.x < 0 ? area.x + px(4) : area.x + area.w - size.x - px(4),
                       area.y + px(4) + (down * (area.h - size.y - px(8))), size.x, size.y};
      const bool hovered = hitArea(sign, pill);
      addLandmark("more", sign, pill);
      if (ImGui::IsItemActivated()) canvas_.panBy(way * -std::min(farthest, edge * 1.6F));
      tooltip("Or drag the background");
      fillRect(pill, hovered ? colour::hovered : colour::accentWash, size.y / 2);
      drawText(pill, text, colour::accent, Align::Centre, Host::Font::Small);
    }
  }

  static void drawEmptyGraph(Ui& ui, RectF area) {
    if (followsMachine(ui.editor)) {
      emptyState(area, icon::link, "No states to play",
                 "A followed state shows here once this project\nhas a clip of the same name as its own.");
      return;
    }
    cutBottom(area, 2 * controlHeight());  // The words and the buttons are centred together.
    emptyState(area, icon::layOut, "No states yet",
               "Drag a clip here from the list, or let a template\nwire all your clips by their names.");
    moveTo({centre(area).x - px(113), centre(area).y + px(72)});
    ui.commandButton("states.platformer", "Platformer", ButtonStyle::Primary, px(110));
    ImGui::SameLine();
    ui.commandButton("states.topDown", "Top-down", ButtonStyle::Primary, px(110));
    moveTo({centre(area).x - px(113), centre(area).y + px(78) + controlHeight()});
    ui.commandButton("states.follow", "Follow another project’s states…", ButtonStyle::Quiet, px(226));
  }

  void acceptClips(Ui& ui, RectF area) {
    if (!ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(clipPayload, ImGuiDragDropFlags_AcceptPeekOnly)) {
      const PointF size = toFloat(stateBoxSize);
      const PointF at = inGraphUnits(canvas_.pointer()) - size * 0.5F;
      const PointF half = PointF{size.x * graph_.scale().x, size.y * graph_.scale().y} * (canvas_.camera().zoom / 2);
      strokeRect(between(mouse() - half, mouse() + half), colour::accent, px(1), px(6));
      if (payload->IsDelivery()) {
        // Put the "any state" box in view, and clear of the new state.
        const float y = mouse().y < area.y + px(110) ? centre(area).y : area.y + px(20);
        const Point anyStateAt = rounded(inGraphUnits(canvas_.camera().toPicture({area.x + px(20), y})));
        ui.post([clip = static_cast<ClipId>(*static_cast<const int*>(payload->Data)), at, anyStateAt](Editor& e) {
          makeState(e, clip, rounded(at), anyStateAt);
        });
        canvas_.stopFitting();
      }
    }
    ImGui::EndDragDropTarget();
  }

  void press(const GraphView& view, GraphHover hover) {
    grabbed_ = hover.state;
    fromPort_ = hover.state && contains(view.portOf(*hover.state), mouse());
    shapesAtPress_ = {.boxes = graph_.shapes().boxes};
    view.ui.post([hover](Editor& e) {
      if (hover.transition != TransitionId::None)
        selectTransition(e, hover.transition);
      else
        selectState(e, hover.state.value_or(StateId::None));
    });
  }

  /// A state that is dragged onto another stays where it was, and the two are connected.
  void drag(const GraphView& view) {
    if (!graph_.shapes().boxes.contains(*grabbed_)) return;
    const StateId target = shapesAtPress_.stateAt(view.machine, view.camera.toPicture(mouse())).value_or(StateId::None);
    const bool onTarget = target != StateId::None && (target != *grabbed_ || fromPort_);
    const bool connecting = fromPort_ || onTarget;
    view.ui.gesture(
        "Move state",
        moveInGraph(*grabbed_, connecting ? PointF{} : inGraphUnits(canvas_.pointer() - canvas_.pressedAt())));
    if (!connecting) {
      canvas_.stopFitting();
      return;
    }
    const PointF tail = centre(view.portOf(*grabbed_));
    ImGui::GetWindowDrawList()->AddLine(vec(tail), vec(mouse()), colour::accent, px(2));
    drawArrowHead(mouse(), tail, px(10), colour::accent);
    if (!onTarget) return;
    strokeRect(inset(view.boxOf(target), -px(3)), colour::accent, px(2), px(9));
    if (canvas_.dropped()) view.ui.post([from = *grabbed_, target](Editor& e) { makeTransition(e, from, target); });
  }

  Canvas canvas_;
  FittedGraph graph_;
  GraphShapes shapesAtPress_;
  std::optional<StateId> grabbed_;
  PointF pointerWhenEmpty_;
  bool fromPort_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeGraphPanel() { return std::make_unique<GraphPanel>(); }

}  // namespace fb
