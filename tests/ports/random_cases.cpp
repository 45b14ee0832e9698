#include "ports/random_cases.hpp"

#include "cli/play_line.hpp"
#include "ports/random_descriptor.hpp"

namespace ports {
namespace {

class ScriptMaker {
 public:
  explicit ScriptMaker(unsigned seed)
      : dice_(seed), flavour_(dice_), file_(randomDescriptor(dice_, flavour_)), machineRuns_(flavour_.hasMachine) {}

  enum class Extra : std::uint8_t { Saving, Handlers, Nothing };

  Json make(Extra extra) {
    Json made{{"descriptor", file_}, {"script", Json::array({{{"trace", dice_.percent(85)}}})}};
    // Systems differ in the last bit of an angle, and saved bytes hold one.
    saves_ = extra != Extra::Nothing && dice_.percent(60);
    for (int left = extra == Extra::Handlers ? dice_.between(1, 3) : 0; left > 0; --left)
      made["handlers"].push_back(handler());
    for (int left = dice_.between(8, 30); left > 0; --left) {
      const int roll = dice_.below(100);
      if (roll < 50) {
        made["script"].push_back({{"advance", step()}});
      } else {
        made["script"].push_back(roll < 87 || extra == Extra::Nothing ? control() : otherLine(extra == Extra::Saving));
      }
    }
    made["script"].push_back({{"advance", step()}, {"save", saves_}});
    return made;
  }

 private:
  Json nameIn(const Json& list) { return dice_.entryOf(list)["name"]; }

  double step() {
    const bool isCheap = machineRuns_ ? flavour_.hasCostlyTransitions : !flavour_.hasEvents || !listens_;
    if (isCheap && dice_.percent(15))
      return dice_.oneOf({1e13, 3.2e12 * dice_.fraction(), 3e10 * dice_.fraction(), 1e7});
    const double frame = flavour_.frameMs / (flavour_.fastest > 10 && dice_.percent(90) ? flavour_.fastest : 1);
    const double frames =
        dice_.oneOf({0.0, 0.16666667, 0.16666667, 0.5, 1.0, 1.0, 2.0, dice_.fraction(), 6 * dice_.fraction()});
    if (dice_.percent(4)) return 0.000001;
    return frame * (flavour_.fastest < 10 && dice_.percent(3) ? 150 * dice_.fraction() : frames);
  }

  Json direction() {
    if (saves_ || dice_.percent(30)) return {dice_.between(-1, 1), dice_.between(-1, 1)};
    return {(dice_.fraction() - 0.5) * dice_.oneOf({1.0, 1.0, 0.1}), dice_.fraction() - 0.5};
  }

  Json machineControl() {
    const Json& machine = file_["machine"];
    const Json& parameter = dice_.entryOf(machine["parameters"]);
    const int roll = dice_.below(10);
    if (roll == 0) return {{"enter", nameIn(machine["states"])}};
    if (roll < 4) return {{"face", direction()}};
    if (parameter["type"] == "trigger" && dice_.percent(80)) return {{"fire", parameter["name"]}};
    return {{"set", {{parameter["name"], dice_.oneOf<Json>({0, 1, -1, 0.1, 2.5, true, false})}}}};
  }

  Json playerControl() {
    const int roll = dice_.below(13);
    if (roll < 3) return {{"play", nameIn(file_["clips"])}};
    if (roll < 5) return {{"queue", nameIn(file_["clips"])}};
    if (roll < 7) return {{"seek", dice_.percent(15) ? 3e12 * dice_.fraction() : step()}};
    if (roll < 8) return {{"seekFrame", dice_.below(7)}};
    if (roll < 9) return {{"paused", dice_.percent(35)}};
    return {{"speed", randomSpeed(dice_, flavour_) * (dice_.percent(35) ? -1 : 1)}};
  }

  Json outfitControl() {
    if (file_.contains("layers") && dice_.percent(60)) {
      const Json& layer = dice_.entryOf(file_["layers"]);
      return {{"wear", {{layer["name"], layer.contains("parts") && dice_.percent(75) ? nameIn(layer["parts"]) : ""}}}};
    }
    const Json& frame = dice_.entryOf(dice_.entryOf(file_["clips"])["frames"]);
    if (!frame.contains("points"))
      return {{"skin", file_.contains("skins") && dice_.percent(80) ? nameIn(file_["skins"]) : ""}};
    Json points = Json::object();
    for (const Json& point : frame["points"]) points[point["name"]] = dice_.percent(75) ? nameIn(file_["clips"]) : "";
    return {{"hold", points}};
  }

  Json control() {
    const int roll = dice_.below(100);
    if (roll < 65) return machineRuns_ ? machineControl() : playerControl();
    if (roll < 80) return outfitControl();
    if (roll < 90) return {{dice_.oneOf({"flipX", "flipY"}), dice_.percent(60)}};
    return {{dice_.oneOf({"release", "release", "restart"}), true}};
  }

  /// A line that a handler cannot run.
  Json otherLine(bool mayLeaveMachine) {
    const int roll = dice_.below(100);
    if (roll < 20) return {{"listen", listens_ = dice_.percent(50)}};
    if (roll < 40) return {{"reload", changedDescriptor().dump()}};
    if (roll < 44 && mayLeaveMachine) {
      machineRuns_ = false;
      return {{"play", nameIn(file_["clips"])}};
    }
    if (roll < 46) return wrongLine();
    if (!saves_) return control();
    return {{std::exchange(hasSaved_, true) && dice_.percent(60) ? "restore" : "save", true}};
  }

  Json wrongLine() {
    const char* const command =
        dice_.oneOf({"queue", "skin", "fire", "enter", "seek", "wear", "hold", "set", "restore", "reload", "jump"});
    return {{command, dice_.oneOf<Json>({"nobody", -1, {{"nobody", "nothing"}}, {{"a", "nothing"}}, {{"nobody", 1}}})}};
  }

  const Json& changedDescriptor() {
    if (dice_.percent(50)) return file_ = randomDescriptor(dice_, flavour_);
    for (Json& clip : file_["clips"]) {
      Json& frames = clip["frames"];
      frames[dice_.below(frames.size())]["ms"] = randomMilliseconds(dice_, flavour_);
    }
    std::ranges::reverse(file_["clips"].get_ref<Json::array_t&>());
    return file_;
  }

  Json handler() {
    const std::size_t kind = dice_.percent(30) ? 0 : dice_.below(fb::eventKindNames.size());
    Json made{{"kind", fb::eventKindNames.at(kind)}, {"do", control()}};
    if (dice_.percent(40)) made["name"] = dice_.oneOf({"a", "b", "c"});
    return made;
  }

  Dice dice_;
  Flavour flavour_;
  Json file_;
  bool machineRuns_;
  bool listens_ = true, saves_ = false, hasSaved_ = false;
};

}  // namespace

Json randomCase(unsigned seed) { return ScriptMaker(seed).make(ScriptMaker::Extra::Saving); }
Json randomCaseWithHandlers(unsigned seed) { return ScriptMaker(seed).make(ScriptMaker::Extra::Handlers); }

Json randomCaseThatSaves(unsigned seed) {
  Json made = ScriptMaker(seed).make(ScriptMaker::Extra::Nothing);
  made["script"].back()["save"] = true;
  return made;
}

}  // namespace ports
