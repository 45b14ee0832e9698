#include "cli/play_script.hpp"

#include <flipbook/flipbook.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <istream>
#include <ostream>

#include "cli/play_line.hpp"

namespace fb {
namespace {

using ScriptValue = nlohmann::json;

class ScriptRunner {
 public:
  ScriptRunner(const flipbook::Descriptor& descriptor, std::ostream& out)
      : descriptor_(descriptor),
        player_(descriptor),
        machine_(descriptor),
        outfit_(descriptor),
        machineRuns_(hasMachine()),
        showsDrawList_(!descriptor.layers.empty() || !descriptor.held.empty()),
        out_(out) {}

  Result<> runLine(std::string_view text) {
    const ScriptValue line = ScriptValue::parse(text, nullptr, false);
    if (!line.is_object()) return fail(R"(expected one JSON object, such as {"advance": 100})");
    for (const auto& entry : line.items()) {
      if (std::ranges::find(commands, entry.key()) == commands.end()) {
        return fail(fmt::format("unknown command {}; use {}", playText(entry.key()), fmt::join(commands, ", ")));
      }
    }
    if (line.contains("play")) leaveMachine();
    for (const std::string_view command : commands) {
      const auto value = line.find(command);
      if (value == line.end()) continue;
      if (auto done = run(command, *value); !done) return done;
    }
    return {};
  }

 private:
  /// A line with several commands runs them in this order.
  static constexpr auto commands =
      std::to_array<std::string_view>({"speed", "play", "restart", "queue", "seek", "release", "flipX", "flipY", "skin",
                                       "wear", "hold", "set", "fire", "face", "advance"});

  Result<> run(std::string_view command, const ScriptValue& value) {
    if (command == "set" || command == "fire" || command == "face") return feedMachine(command, value);
    if (command == "restart" || command == "release" || command.starts_with("flip")) return setSwitch(command, value);
    if (command == "skin") return chooseSkin(value);
    if (command == "wear") return wearParts(value);
    if (command == "hold") return holdClips(value);
    if (machineRuns_ && command != "advance") {
      return fail(fmt::format(R"("{}" needs a "play" line first, as the state machine is running)", command));
    }
    if (command == "play" || command == "queue") return chooseClip(command, value);
    if (!value.is_number()) return fail(fmt::format(R"("{}" takes a number)", command));
    const auto number = value.get<double>();
    if (command == "speed") {
      player_.setSpeed(number);
      return {};
    }
    if (number < 0) return fail(fmt::format(R"("{}" takes milliseconds, 0 or more)", command));
    if (command == "advance") return advance(flipbook::fromMilliseconds(number));
    player_.seek(flipbook::fromMilliseconds(number));
    return {};
  }

  bool hasMachine() const { return machine_.state() != flipbook::StateId::None; }

  /// The player carries on from where the machine is, with the script's own flips.
  void leaveMachine() {
    if (!std::exchange(machineRuns_, false)) return;
    const flipbook::Player before = std::exchange(player_, machine_.player());
    player_.setFlip(before.flipX(), before.flipY());
  }

  Result<> feedMachine(std::string_view command, const ScriptValue& value) {
    if (!hasMachine()) return fail(fmt::format(R"("{}" needs a state machine, and the descriptor has none)", command));
    if (command == "set") return setParameters(value);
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

  Result<> setParameters(const ScriptValue& values) {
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

  Result<> chooseClip(std::string_view command, const ScriptValue& value) {
    if (!value.is_string()) return fail(fmt::format(R"("{}" takes the name of a clip)", command));
    const auto name = value.get<std::string>();
    if (command == "play" ? player_.play(name) : player_.queue(name)) return {};
    return fail(fmt::format("there is no clip named {}", playText(name)));
  }

  Result<> chooseSkin(const ScriptValue& value) {
    if (!value.is_string()) return fail(R"("skin" takes the name of a skin, or "" for the original)");
    const auto name = value.get<std::string>();
    if (player_.setSkin(name) && machine_.setSkin(name)) return {};
    return fail(fmt::format("there is no skin named {}", playText(name)));
  }

  static bool isObjectOfNames(const ScriptValue& value) {
    return value.is_object() &&
           std::all_of(value.begin(), value.end(), [](const ScriptValue& each) { return each.is_string(); });
  }

  Result<> wearParts(const ScriptValue& parts) {
    if (!isObjectOfNames(parts)) return fail(R"("wear" takes layers and their parts, such as {"hat": "helmet"})");
    for (const auto& [layer, value] : parts.items()) {
      const auto part = value.get<std::string>();
      if (outfit_.wear(layer, part)) continue;
      if (descriptor_.findLayer(layer) == flipbook::LayerId::None)
        return fail(fmt::format("there is no layer named {}", playText(layer)));
      return fail(fmt::format("the layer {} has no part named {}", playText(layer), playText(part)));
    }
    return {};
  }

  Result<> holdClips(const ScriptValue& clips) {
    if (!isObjectOfNames(clips)) return fail(R"("hold" takes points and their clips, such as {"hand": "torch"})");
    showsDrawList_ = true;
    for (const auto& [point, value] : clips.items()) {
      const auto clip = value.get<std::string>();
      if (outfit_.hold(point, clip)) continue;
      if (!clip.empty() && descriptor_.findClip(clip) == flipbook::ClipId::None)
        return fail(fmt::format("there is no clip named {}", playText(clip)));
      // Emptying a point needs no room, so it fails only for an unknown one.
      if (!outfit_.hold(point, "")) return fail(fmt::format("there is no point named {}", playText(point)));
      return fail(fmt::format("at most {} points can hold a clip", flipbook::limits::held));
    }
    return {};
  }

  Result<> setSwitch(std::string_view command, const ScriptValue& value) {
    if (!value.is_boolean()) return fail(fmt::format(R"("{}" takes true or false)", command));
    const bool on = value.get<bool>();
    if (command == "flipX") player_.setFlip(on, player_.flipY());
    if (command == "flipY") player_.setFlip(player_.flipX(), on);
    machine_.setFlip(player_.flipX(), player_.flipY());
    if (command == "release" && on) machineRuns_ ? machine_.release() : player_.release();
    if (command == "restart" && on) {
      player_.restart();
      machine_.enter(machine_.state());
    }
    return {};
  }

  Result<> advance(flipbook::Flicks step) {
    PlayLine line;
    const auto collect = [&](const flipbook::Event& event) { line.add(event); };
    machineRuns_ ? machine_.advance(step, collect) : player_.advance(step, collect);
    const flipbook::Player& shown = machineRuns_ ? machine_.player() : player_;
    if (descriptor_.clip(shown.clip()) == nullptr && !machineRuns_) return fail("the descriptor has no clips to play");
    out_ << line.text(descriptor_, shown, machineRuns_ ? &machine_ : nullptr, showsDrawList_ ? &outfit_ : nullptr)
         << '\n'
         << std::flush;
    if (!out_) return fail("the output cannot be written");
    return {};
  }

  const flipbook::Descriptor& descriptor_;
  flipbook::Player player_;
  flipbook::LargeMachine machine_;
  flipbook::Outfit outfit_;
  bool machineRuns_;
  bool showsDrawList_;
  std::ostream& out_;
};

}  // namespace

Result<> runPlayScript(const flipbook::Descriptor& descriptor, std::istream& script, std::ostream& out) {
  ScriptRunner runner(descriptor, out);
  std::string line;
  for (std::size_t number = 1; std::getline(script, line); ++number) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    const bool wide = line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF");
    if (Result<> done = wide ? fail("the script is UTF-16; save it as UTF-8") : runner.runLine(line); !done) {
      done.error().place = fmt::format("line {}", number);
      return done;
    }
  }
  return {};
}

}  // namespace fb
