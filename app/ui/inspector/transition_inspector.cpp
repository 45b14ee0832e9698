#include <fmt/format.h>

#include "editor/actions/machine_actions.hpp"
#include "editor/words/machine_words.hpp"
#include "edits/machine_edits.hpp"
#include "model/window_frames.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

constexpr const char* changeTransition = "Change transition";
/// These are in the order of `Op`.
constexpr std::array<const char*, 6> opSigns{"=", "≠", "<", "≤", ">", "≥"};

/// Starts a line with a tick if its part of the transition holds now, and else with an empty ring.
void verdict(std::optional<bool> holds, std::string_view name) {
  const IdScope scope(ImGui::GetCursorPosY());
  ImGui::InvisibleButton("verdict", {px(14), controlHeight()});
  if (holds) {
    if (*holds)
      drawText(inset(itemRect(), -px(2)), icon::check, colour::accent, Align::Centre, Host::Font::Small);
    else
      ImGui::GetWindowDrawList()->AddCircle(vec(centre(itemRect())), px(4), colour::faint, 0, px(1));
    addItemLandmark(*holds ? "holds" : "waits", name);
    tooltip(*holds ? "This is so just now" : "This is not so just now");
  }
  ImGui::SameLine(0, px(4));
}

using Status = flipbook::TransitionStatus;

std::optional<bool> partHolds(Ui& ui, const Transition& transition, bool Status::* part) {
  return ui.editor.liveMachine().status(transition.id).transform([&](Status status) { return status.*part; });
}

/// Keeps room for three lines, so that the controls below stay in place as the sentence changes.
void sentenceCard(std::string_view sentence) {
  const float line = px(18), margin = px(6);
  const std::vector<std::string_view> lines = wrapText(sentence, freeWidth() - (2 * margin), Host::Font::Body);
  ImGui::Dummy({freeWidth(), (std::max<std::size_t>(lines.size(), 3) * line) + (2 * margin)});
  fillRect(itemRect(), colour::accentWash, px(6));
  RectF inside = inset(itemRect(), margin);
  cutTop(inside, (inside.h - (lines.size() * line)) / 2);
  for (const std::string_view each : lines) drawText(cutTop(inside, line), each);
}

void routeProperties(Ui& ui, const Machine& machine, const Transition& transition) {
  const auto stateLine = [](const char* name) {
    ImGui::Dummy({px(38), controlHeight()});
    drawText(itemRect(), name, colour::dim);
    ImGui::SameLine();
  };
  verdict(partHolds(ui, transition, &Status::from), "from");
  stateLine("From");
  if (beginDropdown("from", describeFromStates(machine, transition), freeWidth())) {
    if (menuItem("any state", {}, transition.from.empty())) {
      ui.edit(changeTransition, transitionEdit(transition.id, [](Transition& edited) { edited.from.clear(); }));
    }
    for (const State& state : machine.states) {
      if (!menuItem(state.name, {}, !transition.from.empty() && transition.leaves(state.id))) continue;
      ui.edit(changeTransition, transitionEdit(transition.id, [id = state.id](Transition& edited) {
                if (std::erase(edited.from, id) == 0) edited.from.push_back(id);
              }));
    }
    ImGui::EndPopup();
  }
  verdict({}, "");
  stateLine("To");
  if (beginDropdown("to", machine.findState(transition.to)->name, freeWidth() - controlHeight() - px(6))) {
    for (const State& state : machine.states) {
      if (!menuItem(state.name, {}, state.id == transition.to)) continue;
      ui.edit(changeTransition, transitionEdit(transition.id, [id = state.id](Transition& edited) { edited.to = id; }));
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  ui.commandIcon("states.delete", icon::trash);
}

void conditionRow(Ui& ui, const Machine& machine, const Transition& transition, std::size_t index) {
  static constexpr std::array onOrOff{"is off", "is on"};
  const IdScope scope(index);
  const Condition condition = transition.when[index];
  const Parameter& parameter = *machine.findParameter(condition.parameter);
  const auto become = [&](Condition changed) {
    return transitionEdit(transition.id, [index, changed](Transition& edited) { edited.when.at(index) = changed; });
  };
  verdict(ui.editor.liveMachine().conditionHolds(transition.id, index), parameter.name);
  const float room = freeWidth() - controlHeight();
  const float testWidth = std::array{px(86), px(70), 0.0F}[std::to_underlying(parameter.type)];
  if (beginDropdown("parameter", parameter.name, room - testWidth)) {
    for (const Parameter& other : machine.parameters) {
      if (menuItem(other.name, {}, other.id == parameter.id))
        ui.edit(changeTransition, become(defaultCondition(other)));
    }
    ImGui::EndPopup();
  }
  if (parameter.type == ParameterType::Number) {
    ImGui::SameLine(0, px(2));
    if (const auto op = choice("op", opSigns, std::to_underlying(condition.op), px(39))) {
      ui.edit(changeTransition, become({parameter.id, static_cast<Op>(*op), condition.value}));
    }
    ImGui::SameLine(0, px(2));
    if (const auto value = numberField({.id = "compared", .width = px(43), .least = -1e9, .most = 1e9, .decimals = 3},
                                       condition.value)) {
      ui.gesture(changeTransition, become({parameter.id, condition.op, *value}));
    }
  } else if (parameter.type == ParameterType::Bool) {
    ImGui::SameLine(0, px(2));
    if (const auto on = choice("is", onOrOff, condition.value != 0 ? 1 : 0, px(68))) {
      ui.edit(changeTransition, become({parameter.id, Op::Equal, static_cast<double>(*on)}));
    }
  }
  ImGui::SameLine(0, 0);
  if (iconButton(icon::close, "Remove this condition")) {
    ui.edit(changeTransition, transitionEdit(transition.id, [index](Transition& edited) {
              edited.when.erase(edited.when.begin() + index);
            }));
  }
}

void addConditionMenu(Ui& ui, const Machine& machine, const Transition& transition) {
  verdict({}, "");
  if (!beginDropdown("add condition", "Add a condition", freeWidth(), ButtonStyle::Quiet)) return;
  const auto add = [&](const std::function<ParameterId(Project&)>& parameter) {
    ui.edit("Add condition", [id = transition.id, parameter](Project& project) {
      const ParameterId tested = parameter(project);
      const Condition condition = defaultCondition(*project.machine->findParameter(tested));
      Transition& edited = *editTransition(project, id);
      // A new transition out of a loop has `atEnd` only as a placeholder, so its first condition replaces that.
      const State* from = edited.from.empty() ? nullptr : project.machine->findState(edited.from.front());
      if (edited.when.empty() && from && project.motionOf(*project.findClip(from->clip)).repeat == 0)
        edited.atEnd = false;
      edited.when.push_back(condition);
    });
  };
  for (const Parameter& parameter : machine.parameters) {
    if (menuItem(parameter.name)) add([id = parameter.id](Project&) { return id; });
  }
  if (!machine.parameters.empty()) ImGui::Separator();
  if (const auto make = newParameterItems(machine, machine.findState(transition.to)->name)) add(make);
  ImGui::EndPopup();
}

void timingProperties(Ui& ui, const Transition& transition) {
  const auto toggle = [&](std::string_view text, bool Transition::* flag, std::optional<bool> holds,
                          std::string_view about) {
    verdict(holds, text);
    if (checkbox(text, transition.*flag)) {
      ui.edit(changeTransition,
              transitionEdit(transition.id, [flag](Transition& edited) { edited.*flag = !(edited.*flag); }));
    }
    tooltip(about);
  };
  toggle("At the clip’s end", &Transition::atEnd,
         transition.atEnd ? partHolds(ui, transition, &Status::atEnd) : std::nullopt,
         "When the clip has finished, or a loop ends a cycle");

  verdict(transition.after > Flicks{} ? partHolds(ui, transition, &Status::after) : std::nullopt, "after");
  const NumberField after{.id = "after",
                          .prefix = "After at least",
                          .most = flipbook::toMilliseconds(longestFrameTime),
                          .step = 50,
                          .suffix = "ms"};
  if (const auto time = numberField(after, flipbook::toMilliseconds(transition.after))) {
    ui.gesture(changeTransition, transitionEdit(transition.id, [time](Transition& edited) {
                 edited.after = flipbook::fromMilliseconds(*time);
               }));
  }
  verdict(transition.fromFrame.isSet() ? partHolds(ui, transition, &Status::fromFrame) : std::nullopt, "frame");
  if (const auto frame = numberField({.id = "from frame", .prefix = "From frame", .least = 1, .most = 9999},
                                     earliestWindowPosition(ui.editor.project(), transition) + 1)) {
    ui.gesture(changeTransition, transitionEdit(transition.id, [frame](Transition& edited) {
                 edited.fromFrame = {.position = static_cast<int>(*frame) - 1};
               }));
  }
  tooltip("It waits until this frame shows: the window for a combo");
  toggle("Keep the cycle’s phase", &Transition::keepPhase, {},
         "The new clip goes on from the same point of its cycle, as from walk into run");
  toggle("Release the loop first", &Transition::release, {},
         "The loop ends its cycle and plays its outro; then the state is left");
  toggle("Restart if playing", &Transition::restart, {}, "Starts the state again if it is already the current one");
}

}  // namespace

void inspectTransition(Ui& ui, const Transition& transition) {
  const Machine& machine = *ui.editor.project().machine;
  const IdScope scope(transition.id);
  const Project& project = ui.editor.project();
  sentenceCard(describeTransition(project, transition));
  routeProperties(ui, machine, transition);
  section("When");
  for (std::size_t i = 0; i < transition.when.size(); ++i) conditionRow(ui, machine, transition, i);
  addConditionMenu(ui, machine, transition);
  timingProperties(ui, transition);
  if (const std::string order = describeOrder(machine, transition); !order.empty()) paragraph(order);
}

}  // namespace fb
