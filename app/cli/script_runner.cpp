#include "cli/script_runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

#include "cli/play_line.hpp"
#include "cli/script_commands.hpp"

namespace fb {
namespace {

Result<flipbook::Flicks> scriptTime(std::string_view command, const nlohmann::json& value) {
  if (!value.is_number()) return fail(fmt::format(R"("{}" takes a number)", command));
  if (value.get<double>() < 0) return fail(fmt::format(R"("{}" takes milliseconds, 0 or more)", command));
  return flipbook::fromMilliseconds(value.get<double>());
}

}  // namespace

ScriptRunner::ScriptRunner(const flipbook::Descriptor& descriptor, std::ostream& out)
    : descriptor_(&descriptor),
      player_(descriptor),
      machine_(descriptor),
      outfit_(descriptor),
      machineRuns_(hasMachine()),
      out_(out) {}

Result<> ScriptRunner::runLine(const Json& line) {
  if (!line.is_object()) return fail(R"(expected one JSON object, such as {"advance": 100})");
  for (const auto& entry : line.items()) {
    if (std::ranges::find(scriptCommands, entry.key()) == scriptCommands.end()) {
      return fail(fmt::format("unknown command {}; use {}", playText(entry.key()), fmt::join(scriptCommands, ", ")));
    }
  }
  if (line.contains("play")) leaveMachine();
  for (const std::string_view command : scriptCommands) {
    const auto value = line.find(command);
    if (value == line.end()) continue;
    if (auto done = run(command, *value); !done) return done;
  }
  return {};
}

Result<> ScriptRunner::run(std::string_view command, const Json& value) {
  if (isAnyOf(command, {"set", "fire", "face", "enter"})) return feedMachine(command, value);
  if (isAnyOf(command, {"trace", "listen", "restart", "release", "flipX", "flipY", "save"}))
    return setSwitch(command, value);
  if (command == "skin") return chooseSkin(value);
  if (command == "wear") return wearParts(value);
  if (command == "hold") return holdClips(value);
  if (command == "reload") return reload(value);
  if (command == "restore") return restore(value);
  if (command == "advance") return advance(value);
  return controlPlayer(command, value);
}

/// The player carries on from where the machine is, with the script's own flips.
void ScriptRunner::leaveMachine() {
  if (!std::exchange(machineRuns_, false)) return;
  const flipbook::Player before = std::exchange(player_, machine_.player());
  player_.setFlip(before.flipX(), before.flipY());
}

Result<> ScriptRunner::setSwitch(std::string_view command, const Json& value) {
  if (!value.is_boolean()) return fail(fmt::format(R"("{}" takes true or false)", command));
  const bool on = value.get<bool>();
  if (command == "trace") traces_ = on;
  if (command == "listen") listens_ = on;
  if (command == "flipX") player_.setFlip(on, player_.flipY());
  if (command == "flipY") player_.setFlip(player_.flipX(), on);
  if (isAnyOf(command, {"flipX", "flipY"})) machine_.setFlip(player_.flipX(), player_.flipY());
  if (command == "release" && on) machineRuns_ ? machine_.release() : player_.release();
  if (command == "restart" && on) {
    player_.restart();
    machine_.enter(machine_.state());
  }
  return command == "save" && on ? save() : Result<>();
}

Result<> ScriptRunner::controlPlayer(std::string_view command, const Json& value) {
  if (machineRuns_)
    return fail(fmt::format(R"("{}" needs a "play" line first, as the state machine is running)", command));
  if (isAnyOf(command, {"play", "queue"})) {
    if (!value.is_string()) return fail(fmt::format(R"("{}" takes the name of a clip)", command));
    const auto name = value.get<std::string>();
    if (command == "play" ? player_.play(name) : player_.queue(name)) return {};
    return fail(fmt::format("there is no clip named {}", playText(name)));
  }
  if (command == "seek") {
    const Result<flipbook::Flicks> time = scriptTime(command, value);
    if (!time) return std::unexpected(time.error());
    player_.seek(*time);
    return {};
  }
  if (command == "paused") {
    if (!value.is_boolean()) return fail(R"("paused" takes true or false)");
    player_.setPaused(value.get<bool>());
    return {};
  }
  if (!value.is_number()) return fail(fmt::format(R"("{}" takes a number)", command));
  const auto number = value.get<double>();
  if (command == "speed") player_.setSpeed(number);
  if (command == "seekFrame")
    player_.seekFrame(static_cast<int>(std::clamp<double>(number, 0, flipbook::limits::framesInClip)));
  return {};
}

Result<> ScriptRunner::feedMachine(std::string_view command, const Json& value) {
  if (!hasMachine()) return fail(fmt::format(R"("{}" needs a state machine, and the descriptor has none)", command));
  if (command == "set") return setParameters(value);
  if (command == "enter") {
    if (!value.is_string()) return fail(R"("enter" takes the name of a state)");
    if (machine_.enter(descriptor_->machine.findState(value.get<std::string>()))) return {};
    return fail(fmt::format("there is no state named {}", playText(value.get<std::string>())));
  }
  if (command == "fire") {
    if (!value.is_string()) return fail(R"("fire" takes the name of a trigger)");
    if (machine_.fire(value.get<std::string>())) return {};
    return fail(fmt::format("there is no trigger named {}", playText(value.get<std::string>())));
  }
  if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number()) {
    return fail(R"("face" takes a vector, such as [1, 0])");
  }
  machine_.face(value[0].get<double>(), value[1].get<double>());
  return {};
}

Result<> ScriptRunner::setParameters(const Json& values) {
  if (!values.is_object()) return fail(R"("set" takes parameters and their values, such as {"vx": 3})");
  for (const auto& [name, value] : values.items()) {
    if (!value.is_number() && !value.is_boolean()) {
      return fail(fmt::format("{} takes a number, true or false", playText(name)));
    }
    if (!machine_.set(name, value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>())) {
      return fail(fmt::format("there is no parameter named {}", playText(name)));
    }
  }
  return {};
}

Result<> ScriptRunner::chooseSkin(const Json& value) {
  if (!value.is_string()) return fail(R"("skin" takes the name of a skin, or "" for the original)");
  const auto name = value.get<std::string>();
  if (player_.setSkin(name) && machine_.setSkin(name)) return {};
  return fail(fmt::format("there is no skin named {}", playText(name)));
}

Result<> ScriptRunner::wearParts(const Json& parts) {
  if (!isObjectOfNames(parts)) return fail(R"("wear" takes layers and their parts, such as {"hat": "helmet"})");
  for (const auto& [layer, value] : parts.items()) {
    const auto part = value.get<std::string>();
    if (outfit_.wear(layer, part)) continue;
    if (descriptor_->findLayer(layer) == flipbook::LayerId::None)
      return fail(fmt::format("there is no layer named {}", playText(layer)));
    return fail(fmt::format("the layer {} has no part named {}", playText(layer), playText(part)));
  }
  return {};
}

Result<> ScriptRunner::holdClips(const Json& clips) {
  if (!isObjectOfNames(clips)) return fail(R"("hold" takes points and their clips, such as {"hand": "torch"})");
  showsDrawList_ = true;
  for (const auto& [point, value] : clips.items()) {
    const auto clip = value.get<std::string>();
    if (outfit_.hold(point, clip)) continue;
    if (!clip.empty() && descriptor_->findClip(clip) == flipbook::ClipId::None)
      return fail(fmt::format("there is no clip named {}", playText(clip)));
    // Emptying a point needs no room, so it fails only for an unknown one.
    if (!outfit_.hold(point, "")) return fail(fmt::format("there is no point named {}", playText(point)));
    return fail(fmt::format("at most {} points can hold a clip", flipbook::limits::held));
  }
  return {};
}

Result<> ScriptRunner::advance(const Json& milliseconds) {
  const Result<flipbook::Flicks> step = scriptTime("advance", milliseconds);
  if (!step) return std::unexpected(step.error());
  PlayLine line(*descriptor_, traces_);
  const auto collect = [&](const flipbook::Event& event) {
    line.add(event);
    if (onEvent) onEvent(event);
  };
  const flipbook::Handler handler = listens_ ? flipbook::Handler(collect) : flipbook::Handler();
  machineRuns_ ? machine_.advance(*step, handler) : player_.advance(*step, handler);
  if (descriptor_->clips.empty() && !machineRuns_) return fail("the descriptor has no clips to play");
  const bool draws = showsDrawList_ || !descriptor_->layers.empty() || !descriptor_->held.empty();
  return print(line.text(machineRuns_ ? machine_.player() : player_, machineRuns_ ? &machine_ : nullptr,
                         draws ? &outfit_ : nullptr));
}

Result<> ScriptRunner::print(std::string_view line) {
  out_ << line << '\n' << std::flush;
  if (!out_) return fail("the output cannot be written");
  return {};
}

}  // namespace fb
