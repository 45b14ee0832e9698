#include "ui/inspector/machine_inspector_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/file_actions/follow_actions.hpp"
#include "editor/words/machine_words.hpp"
#include "edits/directions.hpp"
#include "edits/machine_edits.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

void stateClipProperty(Ui& ui, const State& state) {
  const Project& project = ui.editor.project();
  property("Clip");
  if (!beginDropdown("clip", listedName(*project.findClip(state.clip)), freeWidth())) return;
  for (const Shared<Clip>& clip : project.clips) {
    if (isListed(*clip) && menuItem(listedName(*clip), {}, clip->id == state.clip)) {
      ui.edit("Change the state’s clip", stateEdit(state.id, [id = clip->id](State& edited) { edited.clip = id; }));
    }
  }
  ImGui::EndPopup();
}

void factorProperty(Ui& ui, const State& state, const char* name, double State::* field, std::string_view about) {
  property(name);
  if (const auto factor =
          numberField({.id = name, .most = maxStateSpeed, .decimals = 2, .step = 0.1, .suffix = "×"}, state.*field)) {
    ui.gesture("Change the state", stateEdit(state.id, [=](State& edited) { edited.*field = *factor; }));
  }
  tooltip(about);
}

void inspectState(Ui& ui, const State& state) {
  const Machine& machine = *ui.editor.project().machine;
  const IdScope scope(state.id);
  const StateId id = state.id;
  property("State");
  if (const TextOutcome name =
          textField({.id = "state name", .width = freeWidth() - controlHeight() - px(6)}, state.name);
      name.ended && !trimmed(name.text).empty()) {
    ui.edit("Rename state",
            stateEdit(id, [text = std::string(trimmed(name.text))](State& edited) { edited.name = text; }));
  }
  ImGui::SameLine();
  ui.commandIcon("states.delete", icon::trash);
  stateClipProperty(ui, state);
  factorProperty(ui, state, "Speed", &State::speed, "How fast its clip plays");
  factorProperty(ui, state, "Moves", &State::movement, "How fast the character moves in the playground meanwhile");
  if (ui.editor.project().findClip(state.clip)->set == ClipId::None &&
      checkbox("Mirror when facing left", state.mirror)) {
    ui.edit("Change the state", stateEdit(id, [](State& edited) { edited.mirror = !edited.mirror; }));
  }
  if (checkbox("Stay until its own way out", hasStay(machine, id))) {
    ui.edit("Change the state", [id, stays = !hasStay(machine, id)](Project& project) { setStay(project, id, stays); });
  }
  tooltip("Running, jumping and other arrows from any state then cannot cut this state short");
  if (checkbox("Start here", machine.start == id))
    ui.edit("Change the start", [id](Project& project) { project.machine.edit().start = id; });
}

void orderRow(Ui& ui, const Machine& machine, int index) {
  const Transition& transition = machine.transitions[index];
  const TransitionId id = transition.id;
  const IdScope scope(id);
  RectF row{freeArea().x, freeArea().y, freeWidth(), px(38)};
  const bool hovered = hitArea("transition", row);
  addLandmark("transition", index + 1, row);
  if (ImGui::IsItemClicked(0)) ui.post([id](Editor& e) { selectTransition(e, id); });
  const bool selected = id == ui.editor.selection().transition();
  if (selected || hovered) fillRect(row, selected ? colour::accentWash : colour::popup, px(6));
  if (hovered) tooltip(describeTransition(ui.editor.project(), transition));
  const std::string& to = machine.findState(transition.to)->name;
  const std::string route = transition.isStay() ? fmt::format("{}  {}", to, icon::lock)
                                                : fmt::format("{} → {}", describeFromStates(machine, transition), to);
  if (const auto drop = reorderByDragging("transition", std::to_underlying(id), route, row)) {
    const bool isLast = index + 1 == std::ssize(machine.transitions);
    const TransitionId next = isLast ? TransitionId::None : machine.transitions[index + 1].id;
    ui.edit("Reorder transitions", [moved = static_cast<TransitionId>(drop->id), before = drop->above ? id : next](
                                       Project& project) { moveTransition(project, moved, before); });
  }
  const bool wonLast = id == ui.editor.liveMachine().lastTransition();
  if (wonLast) fillRect({row.x, row.y + px(6), px(3), row.h - px(12)}, colour::accent, px(2));
  cutLeft(row, px(8));
  row = inset(row, px(2));
  drawText(cutTop(row, px(18)), route);
  drawText(row, describeWhen(ui.editor.project(), transition), colour::dim, Align::Left, Host::Font::Small);
}

void inspectOrder(Ui& ui, const Machine& machine) {
  std::string rule = "Arrows are checked from the top down, and the first that applies wins.";
  if (!followsMachine(ui.editor)) rule += " Drag one up to check it earlier.";
  paragraph(machine.transitions.empty() ? "There are no arrows yet." : rule);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(machine.transitions.size()), px(38));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) orderRow(ui, machine, i);
  }
  ImGui::PopStyleVar();
}

class MachineInspectorPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    static constexpr std::array pages{"Details", "Order"};
    const Machine& machine = *ui.editor.project().machine;
    const Selection& selection = ui.editor.selection();
    const RectF header = inset(cutTop(area, px(38)), px(6));
    moveTo(topLeft(header));
    page_ = segments(pages, page_, header.w).value_or(page_);
    const IdScope scope(page_);
    beginScrolling("page", area, px(12, 4));
    if (page_ == 1) {
      inspectOrder(ui, machine);
    } else {
      const bool isFollowed = followsMachine(ui.editor);
      if (isFollowed) {
        paragraph(fmt::format("To change these states, open “{}”.", utf8(machineOwner(ui.editor).stem())));
      }
      if (const State* state = machine.findState(selection.state()))
        inspectState(ui, *state);
      else if (const Transition* transition = machine.findTransition(selection.transition()))
        inspectTransition(ui, *transition);
      else if (!isFollowed)
        paragraph(machine.states.empty() ? "A state plays a clip, and an arrow says when to go to another."
                                         : "Click a state or an arrow to change it.");
      inspectParameters(ui);
    }
    ImGui::EndChild();
  }

 private:
  int page_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeMachineInspectorPanel() { return std::make_unique<MachineInspectorPanel>(); }

}  // namespace fb
