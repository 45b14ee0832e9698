// These cases keep a copy where a play script would save bytes, so they call the runtime directly.
#include "app/cli/conformance_cases.hpp"

#include <flipbook/flipbook.hpp>

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace conformance {
namespace {

/// Each `control` carries out a step that only this kind of playhead has, and returns whether it could.
bool control(flipbook::Player& player, const std::string& command, const Json& value) {
  if (command == "play") return player.play(value.get<std::string>());
  if (command == "queue") return player.queue(value.get<std::string>());
  if (command == "speed") player.setSpeed(value.get<double>());
  if (command == "restart") player.restart();
  return command == "speed" || command == "restart";
}

bool control(flipbook::Machine& machine, const std::string& command, const Json& value) {
  if (command == "fire") return machine.fire(value.get<std::string>());
  if (command == "face") {
    machine.face(value.at(0).get<double>(), value.at(1).get<double>());
    return true;
  }
  bool done = command == "set";
  for (const auto& parameter : value.items()) {
    done = done && machine.set(parameter.key(), parameter.value().get<double>());
  }
  return done;
}

Json outputLine(const flipbook::Descriptor& descriptor, const flipbook::Player& player) {
  const flipbook::Clip* clip = descriptor.clip(player.clip());
  return {{"clip", clip != nullptr ? Json(clip->name) : Json()},
          {"frame", player.frame()},
          {"finished", player.finished()},
          {"image", player.pose().image},
          {"flipX", player.pose().flipX}};
}

Json outputLine(const flipbook::Descriptor& descriptor, const flipbook::Machine& machine) {
  Json line = outputLine(descriptor, machine.player());
  line["state"] = machine.stateName();
  return line;
}

/// `Playhead` is a `Player` or a `Machine`.
template <class Playhead>
class SavingRunner {
 public:
  explicit SavingRunner(Json descriptor) : source_(std::move(descriptor)) {
    load();
    playhead_ = Playhead(descriptor_);
    outfit_ = flipbook::Outfit(descriptor_);
  }

  std::vector<Json> run(const Json& steps) {
    for (const Json& step : steps) {
      for (const auto& entry : step.items()) {
        if (entry.key() != "expect") runCommand(entry.key(), entry.value());
      }
    }
    return lines_;
  }

 private:
  using Bytes = std::array<std::byte, sizeof(Playhead)>;

  void runCommand(const std::string& command, const Json& value) {
    if (command == "advance") {
      advance(value.get<double>());
    } else if (command == "save") {
      saved_ = std::bit_cast<Bytes>(playhead_);
      savedOutfit_ = outfit_;
    } else if (command == "restore") {
      playhead_ = std::bit_cast<Playhead>(saved_);
      playhead_.rebind(descriptor_);
      outfit_ = savedOutfit_;
      outfit_.rebind(descriptor_);
    } else if (command == "reload") {
      source_.update(value);
      load();
      lines_.push_back({{"found", playhead_.rebind(descriptor_)}, {"outfitFound", outfit_.rebind(descriptor_)}});
    } else if (command == "wear" || command == "hold") {
      dress(command == "wear", value);
    } else if (command == "flipX") {
      playhead_.setFlip(value.get<bool>());
    } else if (command == "release") {
      playhead_.release();
    } else if (command == "skin") {
      EXPECT_TRUE(playhead_.setSkin(value.get<std::string>())) << value;
    } else {
      EXPECT_TRUE(control(playhead_, command, value)) << "cannot run " << command << ' ' << value;
    }
  }

  void dress(bool wears, const Json& choices) {
    for (const auto& choice : choices.items()) {
      const auto name = choice.value().get<std::string>();
      EXPECT_TRUE(wears ? outfit_.wear(choice.key(), name) : outfit_.hold(choice.key(), name)) << choices;
    }
  }

  void load() {
    const flipbook::Loaded loaded = flipbook::parse(source_.dump());
    if (!loaded) throw std::runtime_error(loaded.error);
    descriptor_ = *loaded;
  }

  void advance(double milliseconds) {
    Json events = Json::object();
    flipbook::Move moved;
    playhead_.advance(flipbook::fromMilliseconds(milliseconds), [&](const flipbook::Event& event) {
      if (event.kind == flipbook::Event::Kind::Frame) events["events"].push_back(event.name);
      if (event.kind == flipbook::Event::Kind::SpanEnd) events["ended"].push_back(event.name);
      moved = {moved.x + event.move.x, moved.y + event.move.y};
    });
    lines_.push_back(outputLine(descriptor_, playhead_));
    lines_.back().update(events);
    if (moved.x != 0 || moved.y != 0) lines_.back()["moved"] = {moved.x, moved.y};
    for (const flipbook::Layer& layer : descriptor_.layers)
      lines_.back()["worn"][layer.name] = outfit_.worn(layer.name);
    playhead_.pose().forEachPoint([&](std::string_view point, flipbook::PointF /*at*/) {
      if (const flipbook::Clip* clip = descriptor_.clip(outfit_.held(point)))
        lines_.back()["held"][std::string(point)] = clip->name;
    });
  }

  Json source_;
  flipbook::Descriptor descriptor_;
  Playhead playhead_;
  Bytes saved_{};
  flipbook::Outfit outfit_, savedOutfit_;
  std::vector<Json> lines_;
};

TEST(Conformance, EverySavingCasePasses) {
  for (const Case& saving : readCases("saving")) {
    SCOPED_TRACE(saving.name);
    const std::vector<Json> lines = saving.descriptor.contains("machine")
                                        ? SavingRunner<flipbook::Machine>(saving.descriptor).run(saving.steps)
                                        : SavingRunner<flipbook::Player>(saving.descriptor).run(saving.steps);
    EXPECT_EQ(firstDifference(saving.steps, lines), "");
  }
}

}  // namespace
}  // namespace conformance
