#include "storage/machine_file.hpp"

#include "base/json/json_values.hpp"

namespace fb {
namespace {

constexpr std::array<std::string_view, 3> storedTypeNames{"number", "bool", "trigger"};
constexpr std::array<std::string_view, 6> storedOpNames{"==", "!=", "<", "<=", ">", ">="};

template <class Id>
Id readLink(const JsonReader& json) {
  return static_cast<Id>(json.integer());
}

double numberOr(const JsonReader& json, double fallback) { return json ? json.number() : fallback; }

Json writeParameter(const Parameter& parameter) {
  Json json{
      {"id", parameter.id}, {"name", parameter.name}, {"type", storedTypeNames[std::to_underlying(parameter.type)]}};
  if (parameter.value != 0) json["value"] = parameter.value;
  if (parameter.keep != Flicks{}) json["keep"] = toJson(parameter.keep);
  if (!parameter.key.empty()) json["key"] = parameter.key;
  return json;
}

Parameter readParameter(const JsonReader& json) {
  return {.id = readLink<ParameterId>(json["id"]),
          .name = json["name"].text(),
          .type = static_cast<ParameterType>(json["type"].choice(storedTypeNames)),
          .value = numberOr(json["value"], 0),
          .keep = flipbook::fromMilliseconds(numberOr(json["keep"], 0)),
          .key = json["key"] ? json["key"].text() : ""};
}

Json writeState(const State& state) {
  Json json{{"id", state.id}, {"name", state.name}, {"clip", state.clip}};
  if (state.speed != 1) json["speed"] = state.speed;
  if (state.mirror) json["mirror"] = true;
  if (state.movement != 1) json["movement"] = state.movement;
  json["at"] = toJson(state.at);
  return json;
}

State readState(const JsonReader& json) {
  return {.id = readLink<StateId>(json["id"]),
          .name = json["name"].text(),
          .clip = readLink<ClipId>(json["clip"]),
          .speed = numberOr(json["speed"], 1),
          .mirror = json["mirror"].flag(),
          .movement = numberOr(json["movement"], 1),
          .at = json["at"] ? json["at"].point() : Point{}};
}

Json writeCondition(const Condition& condition) {
  return {{"parameter", condition.parameter},
          {"op", storedOpNames[std::to_underlying(condition.op)]},
          {"value", condition.value}};
}

Condition readCondition(const JsonReader& json) {
  return {readLink<ParameterId>(json["parameter"]), static_cast<Op>(json["op"].choice(storedOpNames)),
          json["value"].number()};
}

Json writeWindow(const FrameWindow& window) {
  Json json{{"position", window.position}};
  for (const auto& [clip, frame] : window.frames) json["frames"].push_back({{"clip", clip}, {"frame", frame}});
  return json;
}

FrameWindow readWindow(const JsonReader& json) {
  const int position = json["position"].integer();
  const auto frames = json["frames"].list([](const JsonReader& each) {
    return std::pair{readLink<ClipId>(each["clip"]), readLink<FrameId>(each["frame"])};
  });
  return {position, {frames.begin(), frames.end()}};
}

Json writeTransition(const Transition& transition) {
  Json json{{"id", transition.id}};
  if (!transition.from.empty()) json["from"] = transition.from;
  json["to"] = transition.to;
  if (transition.after != Flicks{}) json["after"] = toJson(transition.after);
  if (transition.atEnd) json["atEnd"] = true;
  if (transition.restart) json["restart"] = true;
  if (transition.keepPhase) json["keepPhase"] = true;
  if (transition.release) json["release"] = true;
  if (transition.fromFrame.isSet()) json["fromFrame"] = writeWindow(transition.fromFrame);
  if (!transition.when.empty()) json["when"] = jsonList(transition.when, writeCondition);
  return json;
}

Transition readTransition(const JsonReader& json) {
  return {.id = readLink<TransitionId>(json["id"]),
          .from = json["from"].list(readLink<StateId>),
          .to = readLink<StateId>(json["to"]),
          .when = json["when"].list(readCondition),
          .after = flipbook::fromMilliseconds(numberOr(json["after"], 0)),
          .atEnd = json["atEnd"].flag(),
          .restart = json["restart"].flag(),
          .keepPhase = json["keepPhase"].flag(),
          .fromFrame = json["fromFrame"] ? readWindow(json["fromFrame"]) : FrameWindow{},
          .release = json["release"].flag()};
}

}  // namespace

Json writeMachine(const Machine& machine) {
  return {{"start", machine.start},
          {"anyStateAt", toJson(machine.anyStateAt)},
          {"parameters", jsonList(machine.parameters, writeParameter)},
          {"states", jsonList(machine.states, writeState)},
          {"transitions", jsonList(machine.transitions, writeTransition)}};
}

Machine readMachine(const JsonReader& json) {
  return {.parameters = json["parameters"].list(readParameter),
          .states = json["states"].list(readState),
          .transitions = json["transitions"].list(readTransition),
          .start = readLink<StateId>(json["start"]),
          .anyStateAt = json["anyStateAt"] ? json["anyStateAt"].point() : Point{}};
}

}  // namespace fb
