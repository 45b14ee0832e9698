#include "ui/graph/graph_panel.hpp"

#include <fmt/format.h>

#include "editor/actions/machine_actions.hpp"
#include "editor/file_actions/follow_actions.hpp"
#include "edits/graph_layout.hpp"
#include "edits/machine_edits.hpp"
#include "ui/graph/follow_bar.hpp"
#include "ui/graph/graph_view.hpp"
#include "ui/panel/drag_payloads.hpp"

namespace fb {
namespace {

TransitionId transitionUnderPointer(const GraphView& view, std::optional<StateId> state) {
  for (const Transition& stay : view.machine.transitions) {
    if (stay.isStay() && stay.to == state && contains(view.stayLabelOf(stay.to), mouse())) return stay.id;
  }
  if (state) return TransitionId::None;
  for (const Arrow& arrow : view.arrows) {
    if (contains(around(view.camera().toView(arrow.label), px(250)), mouse()) && contains(view.labelOf(arrow), mouse()))
      return arrow.transition;
  }
  for (const Arrow& arrow : view.arrows) {
    if (arrow.passesNear(view.canvas.pointer(), px(6) / view.camera().zoom)) return arrow.transition;
  }
  return TransitionId::None;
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
    const RectF footer = inset(cutBottom(area, px(26)), px(4));
    const ClipScope within(united(area, footer));
    fillRect(area, colour::canvas);
    canvas_.largestFit = host().scale();
    if (!std::exchange(laidOutMachine_, ui.editor.project().machine).sharesWith(ui.editor.project().machine)) {
      arrows_ = arrowsOf(machine);
      bounds_ = graphBounds(machine);
    }
    canvas_.update(ui, area, bounds_, inset(area, px(12)), true);
    addLandmark("graph", "canvas", area);
    acceptClips(ui, area);
    if (machine.states.empty()) {
      drawEmptyGraph(ui, area);
      return;
    }
    {
      const ClipScope inside(area);
      const GraphView view{ui, machine, canvas_, area, arrows_};
      const auto state =
          canvas_.hovered() ? stateAt(machine, canvas_.pointer(), px(9) / view.camera().zoom) : std::nullopt;
      const TransitionId transition =
          canvas_.hovered() && !canvas_.dragging() ? transitionUnderPointer(view, state) : TransitionId::None;
      drawGraph(view, canvas_.dragging() ? std::nullopt : state, transition);
      if (canvas_.pressed()) press(view, state, transition);
      if (grabbed_ && (canvas_.dragging() || canvas_.dropped())) drag(view);
    }
    const char* hint = followsMachine(ui.editor) ? "Each state plays this project’s clip of the same name."
                                                 : "Drag a state onto another to connect them.";
    drawText(inset(footer, px(6)), hint, colour::dim, Align::Left, Host::Font::Small);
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

  static void drawEmptyGraph(Ui& ui, RectF area) {
    if (followsMachine(ui.editor)) {
      emptyState(area, icon::link, "No states to play",
                 "A followed state shows here once this project\nhas a clip of the same name as its own.");
      return;
    }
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
      const PointF at = canvas_.pointer() - size * 0.5F;
      strokeRect(canvas_.camera().toView(RectF{at.x, at.y, size.x, size.y}), colour::accent, px(1), px(7));
      if (payload->IsDelivery()) {
        // Put the "any state" box in view, and clear of the new state.
        const float y = mouse().y < area.y + px(110) ? centre(area).y : area.y + px(20);
        const Point anyStateAt = rounded(canvas_.camera().toPicture(PointF{area.x + px(20), y}));
        ui.post([clip = static_cast<ClipId>(*static_cast<const int*>(payload->Data)), at, anyStateAt](Editor& e) {
          makeState(e, clip, rounded(at), anyStateAt);
        });
        canvas_.stopFitting();
      }
    }
    ImGui::EndDragDropTarget();
  }

  void press(const GraphView& view, std::optional<StateId> state, TransitionId transition) {
    grabbed_ = state;
    fromPort_ = state && contains(view.portOf(*state), mouse());
    view.ui.post([state, transition](Editor& e) {
      if (transition != TransitionId::None)
        selectTransition(e, transition);
      else
        selectState(e, state.value_or(StateId::None));
    });
  }

  /// A state that is dragged onto another stays where it was, and the two are connected.
  void drag(const GraphView& view) {
    const Machine& before = *view.ui.editor.document().history().current().machine;
    const StateId target = stateAt(before, canvas_.pointer()).value_or(StateId::None);
    const bool onTarget = target != StateId::None && (target != *grabbed_ || fromPort_);
    const bool connecting = fromPort_ || onTarget;
    view.ui.gesture("Move state",
                    moveInGraph(*grabbed_, connecting ? PointF{} : canvas_.pointer() - canvas_.pressedAt()));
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
  Shared<Machine> laidOutMachine_;  ///< The machine that `arrows_` and `bounds_` were computed for.
  std::vector<Arrow> arrows_;
  RectF bounds_;
  std::optional<StateId> grabbed_;
  bool fromPort_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeGraphPanel() { return std::make_unique<GraphPanel>(); }

}  // namespace fb
