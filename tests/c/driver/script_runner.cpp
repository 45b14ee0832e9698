#include "script_runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "cli/script_commands.hpp"
#include "names.hpp"
#include "step_line.hpp"

namespace driver {
namespace {

using fb::isAnyOf, fb::isObjectOfNames, fb::scriptCommands;

void require(bool holds, std::string_view command, std::string_view what) {
  if (!holds) throw Refusal(fmt::format(R"("{}" takes {})", command, what));
}

void requireKnown(bool isKnown, std::string_view kind, std::string_view name) {
  if (!isKnown) throw Refusal(fmt::format("there is no {} named {}", kind, jsonText(name)));
}

/// Passes a line's name to `call`, which returns whether there is a `kind` of that name.
void callWithName(bool (*call)(std::uint64_t, const char*), std::uint64_t handle, std::string_view command,
                  std::string_view kind, const Json& value) {
  require(value.is_string(), command, fmt::format("the name of a {}", kind));
  const std::string name = spelledForC(value.get<std::string>());
  requireKnown(call(handle, name.c_str()), kind, name);
}

flipbook_flicks scriptTime(std::string_view command, const Json& value) {
  require(value.is_number(), command, "a number");
  require(value.get<double>() >= 0, command, "milliseconds, 0 or more");
  return flipbook_from_milliseconds(value.get<double>());
}

}  // namespace

flipbook_descriptor ScriptRunner::parse(std::string_view text) {
  const flipbook_descriptor parsed = flipbook_parse(text.data(), text.size());
  if (parsed == 0) throw Refusal(flipbook_error());
  return parsed;
}

ScriptRunner::ScriptRunner(std::string_view descriptor, Print print)
    : descriptor_(parse(descriptor)),
      player_(flipbook_player_create(descriptor_)),
      machine_(flipbook_machine_create(descriptor_)),
      outfit_(flipbook_outfit_create(descriptor_)),
      machineRuns_(hasMachine()),
      print_(std::move(print)) {}

void ScriptRunner::runLine(const Json& line) {
  if (!line.is_object()) throw Refusal(R"(expected one JSON object, such as {"advance": 100})");
  for (const auto& entry : line.items()) {
    if (std::ranges::find(scriptCommands, entry.key()) == scriptCommands.end())
      throw Refusal(fmt::format("unknown command {}; use {}", jsonText(entry.key()), fmt::join(scriptCommands, ", ")));
  }
  if (line.contains("play")) leaveMachine();
  for (const std::string_view command : scriptCommands) {
    if (const auto value = line.find(command); value != line.end()) run(command, *value);
  }
}

void ScriptRunner::run(std::string_view command, const Json& value) {
  if (isAnyOf(command, {"set", "fire", "face", "enter"})) return feedMachine(command, value);
  if (isAnyOf(command, {"trace", "listen", "restart", "release", "flipX", "flipY", "save"}))
    return setSwitch(command, value);
  if (command == "skin") return chooseSkin(value);
  if (command == "wear") return wearParts(value);
  if (command == "hold") return holdClips(value);
  if (command == "reload") return reload(value);
  if (command == "restore") return restore(value);
  if (command == "advance") return advance(value);
  controlPlayer(command, value);
}

/// The player carries on from where the machine is, with the script's own flips.
void ScriptRunner::leaveMachine() {
  if (!std::exchange(machineRuns_, false)) return;
  const bool flipX = flipbook_player_flip_x(player_), flipY = flipbook_player_flip_y(player_);
  flipbook_player_copy(player_, flipbook_machine_player(machine_));
  flipbook_player_set_flip(player_, flipX, flipY);
}

void ScriptRunner::setSwitch(std::string_view command, const Json& value) {
  require(value.is_boolean(), command, "true or false");
  const bool on = value.get<bool>();
  if (command == "trace") traces_ = on;
  if (command == "listen") {
    flipbook_player_enable_events(player_, on);
    flipbook_machine_enable_events(machine_, on);
  }
  if (isAnyOf(command, {"flipX", "flipY"})) {
    const bool flipX = command == "flipX" ? on : flipbook_player_flip_x(player_);
    const bool flipY = command == "flipY" ? on : flipbook_player_flip_y(player_);
    flipbook_player_set_flip(player_, flipX, flipY);
    flipbook_machine_set_flip(machine_, flipX, flipY);
  }
  if (command == "release" && on) machineRuns_ ? flipbook_machine_release(machine_) : flipbook_player_release(player_);
  if (command == "restart" && on) {
    flipbook_player_restart(player_);
    flipbook_machine_enter_id(machine_, flipbook_machine_state(machine_));
  }
  if (command == "save" && on) save();
}

void ScriptRunner::controlPlayer(std::string_view command, const Json& value) const {
  if (machineRuns_)
    throw Refusal(fmt::format(R"("{}" needs a "play" line first, as the state machine is running)", command));
  if (command == "play") return callWithName(flipbook_player_play, player_, command, "clip", value);
  if (command == "queue") return callWithName(flipbook_player_queue, player_, command, "clip", value);
  if (command == "seek") {
    flipbook_player_seek(player_, scriptTime(command, value));
  } else if (command == "paused") {
    require(value.is_boolean(), command, "true or false");
    flipbook_player_set_paused(player_, value.get<bool>());
  } else {
    require(value.is_number(), command, "a number");
    const auto number = value.get<double>();
    command == "speed"
        ? flipbook_player_set_speed(player_, number)
        : flipbook_player_seek_frame(player_, static_cast<int>(std::clamp<double>(number, 0, INT32_MAX)));
  }
}

void ScriptRunner::feedMachine(std::string_view command, const Json& value) const {
  if (!hasMachine()) throw Refusal(fmt::format(R"("{}" needs a state machine, and the descriptor has none)", command));
  if (command == "set") return setParameters(value);
  if (command == "enter") return callWithName(flipbook_machine_enter, machine_, command, "state", value);
  if (command == "fire") return callWithName(flipbook_machine_fire, machine_, command, "trigger", value);
  require(value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number(), command,
          "a vector, such as [1, 0]");
  flipbook_machine_face(machine_, value[0].get<double>(), value[1].get<double>());
}

void ScriptRunner::setParameters(const Json& values) const {
  require(values.is_object(), "set", R"(parameters and their values, such as {"vx": 3})");
  for (const auto& [name, value] : values.items()) {
    if (!value.is_number() && !value.is_boolean())
      throw Refusal(fmt::format("{} takes a number, true or false", jsonText(name)));
    const double number = value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>();
    requireKnown(flipbook_machine_set(machine_, spelledForC(name).c_str(), number), "parameter", name);
  }
}

void ScriptRunner::chooseSkin(const Json& value) const {
  require(value.is_string(), "skin", R"(the name of a skin, or "" for the original)");
  callWithName(flipbook_player_set_skin, player_, "skin", "skin", value);
  callWithName(flipbook_machine_set_skin, machine_, "skin", "skin", value);
}

void ScriptRunner::wearParts(const Json& parts) const {
  require(isObjectOfNames(parts), "wear", R"(layers and their parts, such as {"hat": "helmet"})");
  for (const auto& [key, value] : parts.items()) {
    const std::string layer = spelledForC(key), part = spelledForC(value.get<std::string>());
    if (flipbook_outfit_wear(outfit_, layer.c_str(), part.c_str())) continue;
    requireKnown(flipbook_descriptor_find_layer(descriptor_, layer.c_str()) != FLIPBOOK_NONE, "layer", layer);
    throw Refusal(fmt::format("the layer {} has no part named {}", jsonText(layer), jsonText(part)));
  }
}

void ScriptRunner::holdClips(const Json& clips) {
  require(isObjectOfNames(clips), "hold", R"(points and their clips, such as {"hand": "torch"})");
  showsDrawList_ = true;
  for (const auto& [key, value] : clips.items()) {
    const std::string point = spelledForC(key), clip = spelledForC(value.get<std::string>());
    if (flipbook_outfit_hold(outfit_, point.c_str(), clip.c_str())) continue;
    const std::string cause = flipbook_error();
    requireKnown(clip.empty() || flipbook_descriptor_find_clip(descriptor_, clip.c_str()) != FLIPBOOK_NONE, "clip",
                 clip);
    // Emptying a point needs no room, so it fails only for an unknown one.
    requireKnown(flipbook_outfit_hold(outfit_, point.c_str(), ""), "point", point);
    throw Refusal(cause);
  }
}

void ScriptRunner::advance(const Json& milliseconds) {
  const flipbook_flicks step = scriptTime("advance", milliseconds);
  if (!(machineRuns_ ? flipbook_machine_advance_flicks(machine_, step) : flipbook_player_advance_flicks(player_, step)))
    throw Refusal(flipbook_error());
  flipbook_descriptor_info info;
  flipbook_descriptor_get_info(descriptor_, &info);
  if (info.clip_count == 0 && !machineRuns_) throw Refusal("the descriptor has no clips to play");
  const bool draws = showsDrawList_ || info.layer_count > 0 || info.held_count > 0;
  print_(stepLine(
      {machineRuns_ ? flipbook_machine_player(machine_) : player_, machineRuns_ ? machine_ : 0, draws ? outfit_ : 0},
      traces_));
}

}  // namespace driver
