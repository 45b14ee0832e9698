// A small descriptor that has one of everything, and a fixture that plays it.
#pragma once

#include <flipbook/flipbook.h>

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace support {

inline const std::string heroText = R"({
  "format": "flipbook", "version": 1,
  "images": [{"file": "hero.png", "size": [64, 32]}, {"file": "green.png", "size": [64, 48]}],
  "sprites": [{"image": 0, "rect": [0, 0, 16, 16]}, {"image": 0, "rect": [16, 0, 16, 16]},
              {"image": 0, "rect": [32, 0, 16, 16]}],
  "skins": [{"name": "green", "images": [1, 1]}],
  "layers": [{"name": "body", "worn": "plain", "parts": [{"name": "plain", "sprites": [0, 1]}]},
             {"name": "hat", "parts": [{"name": "cap", "sprites": [2, 2]}, {"name": "crown", "sprites": [1, 1]}]}],
  "held": [{"point": "hand", "clip": "torch"}],
  "clips": [
    {"name": "idle", "frames": [{"sprite": 0, "ms": 100}, {"sprite": 1, "ms": 100, "events": ["blink"]}]},
    {"name": "slash", "repeat": 1, "direction": "forward", "intro": 1, "frames": [
      {"sprite": 0, "ms": 50},
      {"sprite": 1, "ms": 70, "events": ["damage"], "spans": ["trail"], "move": [3, -1],
       "values": {"damage": 12, "sound": "swish"},
       "boxes": [{"name": "hit", "rect": [10, 2, 6, 4]}], "points": [{"name": "hand", "at": [12, 8], "angle": 30}]}]},
    {"name": "torch", "direction": "pingpong", "frames": [{"sprite": 2, "ms": 40}, {"sprite": 0, "ms": 40}]}
  ],
  "machine": {
    "parameters": [{"name": "speed", "type": "number", "value": 2}, {"name": "attack", "type": "trigger", "keep": 150}],
    "start": "standing",
    "states": [{"name": "standing", "clips": {"right": "idle", "up": "torch"}},
               {"name": "attacking", "clip": "slash", "mirror": true}],
    "transitions": [
      {"from": ["standing"], "to": "attacking", "when": [["attack", "==", true], ["speed", "<", 5]]},
      {"from": ["attacking"], "to": "standing", "atEnd": true, "after": 10, "keepPhase": true}]
  }
})";

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

inline flipbook_descriptor parse(const std::string& text) { return flipbook_parse(text.data(), text.size()); }

using Names = std::vector<std::string>;

inline Names eventNames(flipbook_machine machine) {
  Names names;
  flipbook_event event;
  for (int i = 0; flipbook_machine_event(machine, i, &event); ++i) names.emplace_back(event.name);
  return names;
}

class Hero : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(descriptor, 0U) << flipbook_error(); }
  void TearDown() override { flipbook_descriptor_destroy(descriptor); }

  bool reload(const std::string& text) const {
    return flipbook_descriptor_reload_text(descriptor, text.data(), text.size());
  }

  /// Leaves the machine 10 ms into the frame that has everything.
  void slash() const {
    flipbook_machine_fire(machine, "attack");
    flipbook_machine_advance(machine, 0.06);
  }

  flipbook_descriptor descriptor = parse(heroText);
  flipbook_player player = flipbook_player_create(descriptor);
  flipbook_machine machine = flipbook_machine_create(descriptor);
  flipbook_outfit outfit = flipbook_outfit_create(descriptor);
};

}  // namespace support
