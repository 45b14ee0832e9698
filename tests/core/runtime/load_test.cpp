#include "support/test_files.hpp"

#include <flipbook/flipbook.hpp>

#include <gmock/gmock.h>

namespace flipbook {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view valid = R"({"format": "flipbook", "version": 1, "later": {"x": [1]},
"images": [{"file": "art\\hjälte.png", "size": [64, 32]}],
"sprites": [{"image": 0, "rect": [0, 0, 31, 32]}, {"image": 0, "rect": [34, 2, 20, 28], "trim": [6, 4], "size": [32, 32]},
  {"image": 0, "rect": [0, 0, 0, 0]}],
"clips": [{"name": "run", "direction": "pingpong", "intro": 1, "flipY": true, "frames": [
  {"sprite": 0, "ms": 100, "events": ["step"]},
  {"sprite": 1, "ms": 83.333333, "pivot": [15, 32], "flipX": true,
   "boxes": [{"name": "hit", "rect": [20, 8.5, 10, 6]}], "points": [{"name": "hand", "at": [24, 12]}]}]},
  {"name": "die", "repeat": 1, "frames": [{"sprite": 2, "ms": 50}]}]})";

std::string edited(const std::string& from, const std::string& to) {
  std::string text(valid);
  return text.replace(text.find(from), from.size(), to);
}

std::string withFrames(int count, const std::string& ms) {
  const std::string frame = R"({"sprite": 2, "ms": )" + ms + "}";
  std::string frames = frame;
  for (int i = 1; i < count; ++i) frames += "," + frame;
  return edited(R"({"sprite": 2, "ms": 50})", frames);
}

std::string withMachine(const std::string& from = "{", const std::string& to = "{") {
  std::string machine = R"({"parameters": [{"name": "vx", "type": "number", "value": 2.5},
    {"name": "hurt", "type": "trigger", "keep": 150}], "start": "b",
    "states": [{"name": "a", "clip": "run", "mirror": true, "speed": 0.5},
      {"name": "b", "clips": {"up_left": "die"}}, {"name": "c", "clip": null}],
    "transitions": [{"from": ["b"], "to": "a", "when": [["vx", "<=", 3], ["hurt", "==", true]], "after": 20,
      "keepPhase": true, "fromFrame": 2}]})";
  return edited(R"("later")", R"("machine": )" + machine.replace(machine.find(from), from.size(), to) + R"(, "later")");
}

TEST(Load, RefusesAnOutroOrSkinThatDoesNotFit) {
  const auto withSkins = [](const std::string& skins) {
    return edited("[64, 32]}]", R"([64, 32]}, {"file": "small.png", "size": [8, 8]}], "skins": )" + skins);
  };
  EXPECT_EQ(parse(edited(R"("intro": 1)", R"("intro": 1, "outro": 1)")).error, "clips[0].outro: must be from 0 to 0");
  EXPECT_EQ(parse(withSkins(R"([{"name": "a", "images": [0, 0]}, {"name": "b", "images": []}])")).error, "");
  EXPECT_EQ(parse(withSkins(R"([{"name": "a", "images": [2]}])")).error, "skins[0].images[0]: there is no images[2]");
  EXPECT_THAT(parse(withSkins(R"([{"name": "a", "images": [1]}])")).error, HasSubstr("smaller than the image"));
  EXPECT_THAT(parse(withSkins(R"([{"name": "a", "images": [0, 1, 0]}])")).error, HasSubstr("more entries"));
  EXPECT_THAT(parse(withSkins(R"([{"name": "a"}, {"name": "a"}])")).error, HasSubstr("same name"));
  EXPECT_THAT(parse(withSkins(R"([{"name": ""}])")).error, HasSubstr("must not be empty"));
}

TEST(Load, ReadsTheMachine) {
  const Loaded loaded = parse(withMachine());
  ASSERT_TRUE(loaded) << loaded.error;
  const Graph& graph = loaded->machine;
  EXPECT_EQ(graph.start, graph.findState("b"));
  EXPECT_EQ(graph.parameters[0].value, 2.5);
  EXPECT_EQ(graph.parameters[1].keep, fromMilliseconds(150));
  EXPECT_TRUE(graph.states[0].mirror);
  EXPECT_EQ(graph.states[1].clips.at(0).facing, Facing::UpLeft);
  EXPECT_EQ(graph.states[2].clip, ClipId::None);
  EXPECT_EQ(graph.transitions[0].when[0].op, flipbook::Test::Op::LessOrEqual);
  EXPECT_TRUE(graph.transitions[0].keepPhase);
  EXPECT_EQ(graph.transitions[0].fromFrame, 2);
}

TEST(Load, NamesWhatIsWrongInTheMachine) {
  const std::vector<std::array<std::string, 3>> cases = {
      {R"("to": "a")", R"("to": "z\n")", R"(transitions[0].to: there is no state named "z\n")"},
      {R"("run")", R"("fly")", R"(states[0].clip: there is no clip named "fly")"},
      {R"("name": "c")", R"("name": "a")", "states[2].name: an earlier state has the same name"},
      {R"("clip": null)", R"("clp": "run")", "states[2].clip: is missing"},
      {"up_left", "north", "states[1].clips: must name a clip for a side"},
      {"0.5", "-1", "states[0].speed: must be from 0 to 1000"},
      {R"("number")", R"("int")", "parameters[0].type: must be number, bool or trigger"},
      {R"("<=", 3)", "3", "transitions[0].when[0]: must be [parameter, op, value]"},
      {R"("==")", R"("!=")", "transitions[0].when[1]: a trigger can only be tested as == true"},
      {"20", "-20", "transitions[0].after: must not be negative"}};
  for (const auto& [from, to, error] : cases)
    EXPECT_THAT(parse(withMachine(from, to)).error, StartsWith("machine." + error));
}

TEST(Load, ReadsEveryFieldAndItsDefault) {
  const Loaded loaded = parse(valid);
  ASSERT_TRUE(loaded) << loaded.error;
  EXPECT_EQ(loaded->images[0].file, "art/hjälte.png");
  EXPECT_EQ(loaded->sprites[0].size.w, 31);
  EXPECT_EQ(loaded->sprites[1].trim.y, 4);
  const Clip& run = loaded->clips[0];
  EXPECT_EQ(std::tie(run.repeat, run.direction, run.intro, run.flipX, run.flipY),
            std::make_tuple(0, Direction::PingPong, 1, false, true));
  EXPECT_EQ(run.frames[0].pivot.x, 15.5);
  EXPECT_EQ(run.frames[0].pivot.y, 32);
  EXPECT_THAT(run.frames[0].events, testing::ElementsAre("step"));
  EXPECT_EQ(run.frames[1].duration, fromSeconds(1.0 / 12));
  EXPECT_TRUE(run.frames[1].flipX);
  EXPECT_EQ(run.frames[1].boxes[0].rect.y, 8.5);
  EXPECT_EQ(run.frames[1].points[0].at.x, 24);
  EXPECT_EQ(Player(*loaded, "die").duration(), fromMilliseconds(50));
}

TEST(Load, NamesThePlaceAndTheCause) {
  const std::vector<std::array<std::string, 3>> cases = {
      {R"("flipbook")", R"("other")", "format: must be"},
      {R"("version": 1)", R"("version": 7)", "version: this file is version 7"},
      {R"("version": 1,)", "", "version: is missing"},
      {"[64, 32]", "[64]", "images[0].size: must be a list of 2"},
      {"[64, 32]", "[64, -1]", "images[0].size[1]: must be from 0"},
      {R"("image": 0)", R"("image": 1)", "sprites[0].image: there is no images[1]"},
      {"[0, 0, 31, 32]", "[34, 0, 31, 32]", "sprites[0].rect: reaches outside"},
      {"[0, 0, 31, 32]", "[0.5, 0, 31, 32]", "sprites[0].rect[0]: must be a whole number"},
      {"[0, 0, 31, 32]", "[0, 0, 1e30, 32]", "sprites[0].rect[2]: must be from"},
      {"[6, 4]", "[6, 5]", "sprites[1].size: does not hold"},
      {R"("clips": [)", R"("clips": [3, )", "clips[0]: must be an object"},
      {R"("pingpong")", R"("bounce")", "clips[0].direction: must be forward"},
      {R"("intro": 1)", R"("intro": 2)", "clips[0].intro: must be from 0 to 1"},
      {R"("flipY": true)", R"("flipY": 1)", "clips[0].flipY: must be true or false"},
      {R"(["step"])", "[null]", "clips[0].frames[0].events[0]: must be a string"},
      {R"("at")", R"("ta")", "clips[0].frames[1].points[0].at: is missing"},
      {R"("die")", R"("run")", "clips[1].name: an earlier clip"},
      {R"("repeat": 1)", R"("repeat": -1)", "clips[1].repeat: must be from 0"},
      {R"({"sprite": 2, "ms": 50})", "", "clips[1].frames: must hold at least one"},
      {R"("sprite": 2)", R"("sprite": 3)", "clips[1].frames[0].sprite: there is no sprites[3]"},
      {R"("ms": 50)", R"("ms": 0)", "clips[1].frames[0].ms: must be above 0"},
      {R"("ms": 50)", R"("ms": "50")", "clips[1].frames[0].ms: must be a number"},
      {R"("ms": 50)", R"("ms": 1e300)", "clips[1].frames[0].ms: is longer than the limit"},
      {R"(1, "frames": [{"sprite": 2, "ms": 50)", R"(999999, "frames": [{"sprite": 2, "ms": 8e7)", "clips[1]: lasts"},
      {R"("size": [64)", R"("size": [,64)", "line 2, column 49: not valid JSON"},
  };
  for (const auto& [from, to, error] : cases) {
    const Loaded loaded = parse(edited(from, to));
    EXPECT_FALSE(loaded) << to;
    EXPECT_THAT(loaded.error, StartsWith(error));
  }
}

TEST(Load, RefusesEveryTruncation) {
  for (std::size_t size = 0; size < valid.size(); ++size) {
    EXPECT_THAT(parse(valid.substr(0, size)).error, StartsWith("line "));
  }
}

TEST(Load, RefusesWhatIsNoDescriptor) {
  EXPECT_THAT(parse("[]").error, HasSubstr("not a descriptor"));
  EXPECT_THAT(parse("\xFF\xFE{").error, HasSubstr("UTF-16"));
  EXPECT_THAT(parse(std::string(1'000'000, '[')).error, HasSubstr("nested deeper"));
  EXPECT_THAT(parse(std::string(limits::values + 1, ',')).error, HasSubstr("12000000 values"));
  EXPECT_THAT(parse(std::string(limits::fileBytes + 1, ' ')).error, HasSubstr("64 MiB"));
}

TEST(Load, AcceptsNoClipsAndVeryManyFrames) {
  EXPECT_TRUE(parse(R"({"format": "flipbook", "version": 1, "images": [], "sprites": [], "clips": []})"));
  const Loaded loaded = parse(withFrames(100'000, "10"));
  ASSERT_TRUE(loaded) << loaded.error;
  Player player(*loaded, "die");
  player.advance(999.985);
  EXPECT_EQ(player.frame(), 99'998);
  EXPECT_THAT(parse(withFrames(20'000, "86400000")).error, HasSubstr("50 years"));
}

TEST(Load, ReadsAFileAsUsersSaveItAndNamesOneThatFails) {
  const support::TempFolder folder;
  const std::filesystem::path file = folder / "min hjälte.JSON";
  const std::u8string utf8 = file.u8string();
  const std::string name(utf8.begin(), utf8.end());
  EXPECT_THAT(load(file).error, StartsWith(name + ": cannot be read: No such file"));
  EXPECT_THAT(load(folder.path()).error, HasSubstr("directory"));
  support::writeText(file, "\xEF\xBB\xBF" + edited("\n", "\r\n"));
  EXPECT_TRUE(load(file));
  support::writeText(file, "{}");
  EXPECT_EQ(load(file).error, name + ": format: is missing");
}

}  // namespace
}  // namespace flipbook
