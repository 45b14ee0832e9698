#include "ports/random_descriptor.hpp"

#include <flipbook/descriptor.hpp>

#include <cmath>

namespace ports {
namespace {

using nlohmann::json;

class DescriptorMaker {
 public:
  DescriptorMaker(Dice& dice, const Flavour& flavour) : dice_(dice), flavour_(flavour) {}

  json make() {
    file_ = {{"format", "flipbook"}, {"version", 1}};
    for (int i = 0; i < 3; ++i)
      file_["images"].push_back({{"file", "art\\" + std::to_string(i) + ".png"}, {"size", {256, 256}}});
    for (int left = dice_.between(2, 6); left > 0; --left) file_["sprites"].push_back(sprite());
    for (const std::string& name : names(0, 2)) file_["skins"].push_back(skin(name));
    if (dice_.percent(40)) addLayers();
    for (const std::string& name : names(1, 4, true)) file_["clips"].push_back(clip(name));
    if (dice_.percent(30)) {
      for (const std::string& point : names(1, 2)) file_["held"].push_back({{"point", point}, {"clip", clipName()}});
    }
    if (flavour_.hasMachine) addMachine();
    return file_;
  }

 private:
  /// Different names from a small stock. The odd ones are those that some language treats specially, or sorts
  /// otherwise.
  std::vector<std::string> names(int fewest, int most, bool mayBeEmpty = false) {
    std::vector<std::string> stock{"a", "b", "c", "d", "e"};
    if (flavour_.hasOddNames) {
      stock = {"__proto__",
               "10",
               "9",
               "\U0001F525",
               "\uFF21",
               "Q \"\\/\n\u007F\u2028",
               std::string(126, 'n') + "\u00E9t\u00E9"};
      if (mayBeEmpty) stock.emplace_back();
    }
    std::vector<std::string> chosen;
    for (int left = dice_.between(fewest, most); left > 0; --left) {
      const auto name = stock.begin() + dice_.below(stock.size());
      chosen.push_back(*name);
      stock.erase(name);
    }
    return chosen;
  }

  /// Most fractions are not exact as floats.
  double pixels(int low, int high) {
    return dice_.between(low, high) +
           dice_.oneOf({0.0, 0.0, 0.5, 0.1, dice_.between(0, 999) / 1000.0, dice_.fraction()});
  }
  json position() { return {pixels(-20, 40), pixels(-20, 40)}; }
  json clipName() { return dice_.entryOf(file_["clips"])["name"]; }
  int spriteIndex() { return dice_.below(file_["sprites"].size()); }
  void maybe(int chance, json& object, const char* key, const json& value) {
    if (dice_.percent(chance)) object[key] = value;
  }

  json sprite() {
    const int width = dice_.percent(10) ? 0 : dice_.between(1, 40), height = dice_.between(1, 40);
    json made{{"image", dice_.below(3)}, {"rect", {dice_.below(200), dice_.below(200), width, height}}};
    maybe(50, made, "trim", {dice_.below(9), dice_.below(9)});
    maybe(50, made, "size", {width + dice_.between(8, 15), height + dice_.between(8, 15)});
    return made;
  }

  json skin(const std::string& name) {
    json made{{"name", name}};
    for (int left = dice_.between(0, 3); left > 0; --left) made["images"].push_back(dice_.below(3));
    return made;
  }

  void addLayers() {
    json order = json::array();
    for (const std::string& name : names(1, 3)) {
      json layer{{"name", name}};
      for (const std::string& partName : names(0, 3)) {
        json part{{"name", partName}};
        for (int left = spriteIndex() + 1; left > 0; --left)
          part["sprites"].push_back(dice_.percent(20) ? -1 : spriteIndex());
        layer["parts"].push_back(part);
        maybe(60, layer, "worn", partName);
      }
      order.insert(order.begin() + dice_.below(order.size() + 1), order.size());
      file_["layers"].push_back(layer);
    }
    file_["layerOrders"] = json::array({order});
  }

  json frame(bool mayBeTiny) {
    json made{{"sprite", spriteIndex()},
              {"ms", mayBeTiny && dice_.percent(3) ? 0.000001 : randomMilliseconds(dice_, flavour_)}};
    maybe(30, made, "pivot", position());
    maybe(15, made, "flipX", true);
    maybe(10, made, "flipY", true);
    maybe(20, made, "move", {pixels(-9, 9), dice_.oneOf({0.0, 0.0000005, -2.0000015, pixels(-3, 3)})});
    if (file_.contains("layerOrders")) maybe(30, made, "layerOrder", 0);
    if (flavour_.hasEvents) {
      maybe(35, made, "events", names(1, 2, true));
      maybe(25, made, "spans", names(1, 3));
      if (made.contains("spans") && dice_.percent(10)) made["spans"].push_back(made["spans"][0]);
    }
    for (const std::string& name : names(0, dice_.percent(15) ? 2 : 0, true))
      made["boxes"].push_back(
          {{"name", name}, {"rect", {pixels(-9, 30), pixels(-9, 30), pixels(0, 20), pixels(0, 20)}}});
    for (const std::string& name : names(0, dice_.percent(35) ? 3 : 0)) {
      json point{{"name", name}, {"at", position()}};
      maybe(50, point, "angle", pixels(-360, 359));
      maybe(30, point, "behind", true);
      made["points"].push_back(point);
    }
    for (const std::string& name : names(0, dice_.percent(25) ? 4 : 0, true))
      made["values"][name] = dice_.oneOf<json>({12, pixels(-5, 5), 1e-7, 1.5e300, 9007199254740993, "", "gr\u00E4s\t"});
    return made;
  }

  json clip(const std::string& name) {
    const int count = dice_.between(1, 6), intro = dice_.percent(30) ? dice_.below(count) : 0;
    json made{{"name", name}};
    for (int index = 0; index < count; ++index) made["frames"].push_back(frame(index != intro));
    if (intro > 0) made["intro"] = intro;
    maybe(30, made, "outro", dice_.below(count - intro));
    // A clip must end within fifty years.
    const int most = static_cast<int>(std::min(6e10 / flavour_.frameMs, 1e6));
    maybe(50, made, "repeat", dice_.oneOf({0, 1, 1, 2, 3, 40, most}));
    maybe(50, made, "direction", flipbook::spelling::directions.at(dice_.below(4)));
    maybe(15, made, "flipX", true);
    maybe(10, made, "flipY", true);
    return made;
  }

  json parameter(const std::string& name) {
    json made{{"name", name}, {"type", flipbook::spelling::types.at(dice_.below(3))}};
    if (made["type"] == "number") maybe(40, made, "value", dice_.oneOf({1.0, -1.0, 0.1}));
    if (made["type"] == "bool") maybe(40, made, "value", true);
    if (made["type"] == "trigger") maybe(60, made, "keep", randomMilliseconds(dice_, flavour_));
    return made;
  }

  json state(const std::string& name) {
    json made{{"name", name}};
    if (dice_.percent(30)) {
      for (int left = dice_.between(1, 8); left > 0; --left) {
        const char* const side = flipbook::spelling::facings.at(dice_.below(8));
        made["clips"][side] = clipName();
      }
    } else {
      made["clip"] = dice_.percent(7) ? json() : clipName();
    }
    maybe(35, made, "mirror", true);
    maybe(35, made, "speed", randomSpeed(dice_, flavour_));
    return made;
  }

  json condition(const json& tested) {
    if (tested["type"] == "trigger") return {tested["name"], "==", true};
    if (tested["type"] == "bool") return {tested["name"], dice_.oneOf({"==", "!="}), dice_.percent(50)};
    return {tested["name"], flipbook::spelling::ops.at(dice_.below(6)), dice_.oneOf({0.0, 1.0, 0.1})};
  }

  json transition(const json& machine) {
    const auto stateName = [&] { return dice_.entryOf(machine["states"])["name"]; };
    json made{{"to", stateName()}};
    maybe(80, made, "from", json::array());
    for (int left = made.contains("from") ? dice_.oneOf({0, 1, 1, 1, 2, 2, 3}) : 0; left > 0; --left)
      made["from"].push_back(stateName());
    for (int left = dice_.oneOf({0, 1, 1, 2}); left > 0; --left)
      made["when"].push_back(condition(dice_.entryOf(machine["parameters"])));
    maybe(30, made, "after", randomMilliseconds(dice_, flavour_));
    maybe(30, made, "atEnd", true);
    maybe(15, made, "fromFrame", dice_.below(7));
    maybe(15, made, "restart", true);
    maybe(30, made, "keepPhase", true);
    maybe(20, made, "release", true);
    return made;
  }

  void addMachine() {
    json& machine = file_["machine"];
    for (int left = dice_.percent(3) ? 124 : 0; left > 0; --left)
      machine["parameters"].push_back(parameter("p" + std::to_string(left)));
    for (const std::string& name : names(1, 4, true)) machine["parameters"].push_back(parameter(name));
    for (const std::string& name : names(1, 4, true)) machine["states"].push_back(state(name));
    maybe(50, machine, "start", dice_.entryOf(machine["states"])["name"]);
    for (int left = dice_.between(0, 7); left > 0; --left) machine["transitions"].push_back(transition(machine));
    if (!flavour_.hasCostlyTransitions) return;
    machine["states"].push_back({{"name", "z"}, {"clip", nullptr}});
    for (int left = 40; left > 0; --left)
      machine["transitions"].push_back({{"from", std::vector<std::string>(1000, "z")}, {"to", "z"}});
  }

  Dice& dice_;
  const Flavour& flavour_;
  json file_;
};

}  // namespace

Flavour::Flavour(Dice& dice)
    : frameMs(dice.oneOf({100.0, 100.0, 100.0, 100.0, 100.0, 100.0, 1.0, 0.00001, 7000.0, 43'000'000.0})),
      fastest(dice.oneOf({1.0, 3.0, 3.0, 3.0, 1000.0})),
      hasMachine(dice.percent(60)),
      hasEvents(dice.percent(80)),
      hasCostlyTransitions(hasMachine && dice.percent(3)),
      hasOddNames(dice.percent(20)) {}

double randomSpeed(Dice& dice, const Flavour& flavour) {
  return dice.oneOf({0.0, 1.0, 0.5, 1.0 / 3, 0.000001, 0.9999995, flavour.fastest, flavour.fastest * dice.fraction(),
                     flavour.fastest * dice.fraction()});
}

double randomMilliseconds(Dice& dice, const Flavour& flavour) {
  return flavour.frameMs * dice.oneOf({1.0, 1.0, 0.5, 2.0, 0.83333333, 0.3 + (1.7 * dice.fraction())});
}

json randomDescriptor(Dice& dice, const Flavour& flavour) { return DescriptorMaker(dice, flavour).make(); }

}  // namespace ports
