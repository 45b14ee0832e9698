#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/machine_actions.hpp"
#include "edits/machine_edits.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

constexpr std::array parameterTypeTitles{"Number", "Bool", "Trigger"};

void keyMenu(Ui& ui, const Parameter& parameter) {
  if (!beginDropdown("key", parameter.key.empty() ? "key" : parameter.key, px(50),
                     parameter.key.empty() ? ButtonStyle::Quiet : ButtonStyle::Plain)) {
    tooltip("The key that holds or fires it in the playground");
    return;
  }
  const auto bind = [&](const std::string& key) {
    ui.edit("Bind key", [id = parameter.id, key](Project& project) { bindKey(project, id, key); });
  };
  if (menuItem("No key", {}, parameter.key.empty())) bind("");
  for (const char letter : std::string_view("JKLUIOHNMZXCVQERF123456789")) {
    if (const std::string name(1, letter); menuItem(name, {}, name == parameter.key)) bind(name);
  }
  ImGui::EndPopup();
}

void parameterDetails(Ui& ui, const Parameter& parameter) {
  const ParameterId id = parameter.id;
  const float width = px(190);
  property("Name");
  if (const TextOutcome name = textField({.id = "parameter name", .width = width}, parameter.name);
      name.ended && !trimmed(name.text).empty()) {
    ui.edit("Rename parameter",
            parameterEdit(id, [text = std::string(trimmed(name.text))](Parameter& edited) { edited.name = text; }));
  }
  property("Type");
  if (const auto type = segments(parameterTypeTitles, std::to_underlying(parameter.type), width)) {
    ui.edit("Change parameter",
            [id, type](Project& project) { setParameterType(project, id, static_cast<ParameterType>(*type)); });
  }
  property(parameter.type == ParameterType::Trigger ? "Keeps" : "At first");
  if (parameter.type == ParameterType::Trigger) {
    const NumberField keep{
        .id = "keep", .width = width, .most = flipbook::toMilliseconds(longestFrameTime), .step = 50, .suffix = "ms"};
    if (const auto time = numberField(keep, flipbook::toMilliseconds(parameter.keep))) {
      ui.gesture("Change parameter",
                 parameterEdit(id, [time](Parameter& edited) { edited.keep = flipbook::fromMilliseconds(*time); }));
    }
    tooltip("For how long a press that comes too early still counts");
  } else if (parameter.type == ParameterType::Bool) {
    if (checkbox("On", parameter.value != 0))
      ui.edit("Change parameter",
              parameterEdit(id, [](Parameter& edited) { edited.value = edited.value == 0 ? 1 : 0; }));
  } else if (const auto value = numberField({.id = "first", .width = width, .least = -1e9, .most = 1e9, .decimals = 3},
                                            parameter.value)) {
    ui.gesture("Change parameter", parameterEdit(id, [value](Parameter& edited) { edited.value = *value; }));
  }
  ImGui::Separator();
  if (menuItem("Delete this parameter"))
    ui.edit("Delete parameter", [id](Project& project) { removeParameter(project, id); });
}

void liveValue(Ui& ui, const Parameter& parameter, float width) {
  const ParameterId id = parameter.id;
  const auto live = ui.editor.liveMachine().value(id);
  const double value = live.value_or(parameter.value);
  const auto set = [&](double to) { ui.post([id, to](Editor& e) { e.playground().set(id, to); }); };
  ImGui::BeginDisabled(!live);
  if (parameter.type == ParameterType::Number) {
    const std::string field = "live " + parameter.name;
    if (const auto typed =
            numberField({.id = field.c_str(), .width = width, .least = -1e9, .most = 1e9, .decimals = 1}, value))
      set(*typed);
  } else if (parameter.type == ParameterType::Bool) {
    if (button(value != 0 ? "on" : "off", value != 0 ? ButtonStyle::On : ButtonStyle::Plain, width))
      set(value != 0 ? 0 : 1);
  } else if (button("fire", value != 0 ? ButtonStyle::On : ButtonStyle::Plain, width)) {
    ui.post([id](Editor& e) { e.playground().fire(id); });
  }
  addItemLandmark("live", parameter.name);
  ImGui::EndDisabled();
}

void parameterRow(Ui& ui, const Parameter& parameter) {
  const IdScope scope(parameter.id);
  const bool fed = ui.editor.playground().feeds(parameter.name);
  const float valueWidth = px(parameter.type == ParameterType::Number || fed ? 62 : 42);
  const float lastWidth = px(parameter.type == ParameterType::Number || fed ? 30 : 50);
  const bool open =
      beginDropdown("details", parameter.name, freeWidth() - valueWidth - lastWidth - px(4), ButtonStyle::Quiet);
  if (open) {
    parameterDetails(ui, parameter);
    ImGui::EndPopup();
  }
  addItemLandmark("parameter", parameter.name);
  ImGui::SameLine(0, px(2));
  liveValue(ui, parameter, valueWidth);
  if (fed) {
    ImGui::SameLine(0, px(2));
    hitArea("fed", {freeArea().x, freeArea().y, lastWidth, controlHeight()});
    drawText(itemRect(), icon::gamepad, colour::dim, Align::Centre);
    tooltip("The playground’s scene sets this");
  } else if (parameter.type != ParameterType::Number) {
    ImGui::SameLine(0, px(2));
    keyMenu(ui, parameter);
  }
}

}  // namespace

std::function<ParameterId(Project&)> newParameterItems(const Machine& machine, const std::string& name) {
  using enum ParameterType;
  static constexpr std::array<std::pair<const char*, ParameterType>, 6> fromTheScene{
      {{"speed", Number}, {"vx", Number}, {"vy", Number}, {"onGround", Bool}, {"hitWall", Trigger}, {"caught", Bool}}};
  std::function<ParameterId(Project&)> make;
  for (const ParameterType type : {Trigger, Bool, Number}) {
    if (!menuItem("New " + lowerAscii(parameterTypeTitles[std::to_underlying(type)]))) continue;
    make = [name, type](Project& project) {
      const ParameterId id = addParameter(project, name, type);
      if (type != Number) bindFreeKey(project, id);
      return id;
    };
  }
  for (const auto& fed : fromTheScene) {
    if (!machine.findParameter(fed.first) && menuItem(fed.first, "from the scene")) {
      make = [fed](Project& project) { return addParameter(project, fed.first, fed.second); };
    }
  }
  return make;
}

void inspectParameters(Ui& ui) {
  const Machine& machine = *ui.editor.project().machine;
  section("Parameters");
  if (machine.parameters.empty()) paragraph("What the game tells the character, such as its speed or a key press.");
  for (const Parameter& parameter : machine.parameters) parameterRow(ui, parameter);
  if (!ui.editor.project().machineFrom.empty()) return;
  if (!beginDropdown("add parameter", "Add a parameter", freeWidth(), ButtonStyle::Quiet)) return;
  if (const auto make = newParameterItems(machine, "parameter")) ui.edit("Add parameter", make);
  ImGui::EndPopup();
}

}  // namespace fb
