#include "cli/play_script.hpp"
#include "export/output/descriptor_text.hpp"
#include "support/test_files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace fb {
namespace {

constexpr std::string_view swordsman = R"({"format": "flipbook", "version": 1,
  "images": [{"file": "a.png", "size": [32, 32]}], "sprites": [{"image": 0, "rect": [0, 0, 32, 32]}],
  "clips": [{"name": "idle", "frames": [{"sprite": 0, "ms": 100}, {"sprite": 0, "ms": 100}]},
    {"name": "say \"hi\"", "repeat": 1, "frames": [{"sprite": 0, "ms": 100, "events": ["a\n\tb"],
      "boxes": [{"name": "hit", "rect": [20, 8, 10, 6]}], "points": [{"name": "hand", "at": [24.5, 12]}]}]}]})";

Result<std::vector<nlohmann::json>> playedLines(std::string_view descriptor, const std::string& script) {
  const flipbook::Loaded loaded = flipbook::parse(descriptor);
  if (!loaded) return fail(loaded.error);
  std::istringstream in(script);
  std::stringstream out;
  if (const Result<> done = runPlayScript(*loaded, in, out); !done) return std::unexpected(done.error());
  std::vector<nlohmann::json> lines;
  for (std::string line; std::getline(out, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

void expectPlayCase(const nlohmann::json& playCase) {
  std::string script;
  for (const auto& line : playCase["script"]) script += line.dump() + "\n";
  const auto lines = playedLines(playCase["descriptor"].dump(), script);
  ASSERT_TRUE(lines) << lines.error().cause;
  ASSERT_EQ(lines->size(), playCase["expect"].size());
  for (std::size_t i = 0; i < lines->size(); ++i) {
    for (const auto& [key, value] : playCase["expect"][i].items()) {
      ASSERT_EQ((*lines)[i].value(key, nlohmann::json()), value) << key << " of advance " << i;
    }
  }
}

TEST(PlayScript, GivesTheWorkedCases) {
  SKIP_WITHOUT_SHARED("play-cases.jsonl");
  std::ifstream cases(support::sharedFile("play-cases.jsonl"));
  int played = 0;
  for (std::string line; std::getline(cases, line);) {
    const auto playCase = nlohmann::json::parse(line);
    SCOPED_TRACE(++played);
    expectPlayCase(playCase);
  }
  EXPECT_GT(played, 0);
}

TEST(PlayScript, PrintsNamesBoxesAndPoints) {
  const auto lines = playedLines(swordsman, R"({"advance": 0, "play": "say \"hi\"", "flipX": true, "flipY": true})");
  ASSERT_TRUE(lines);
  EXPECT_EQ(lines->at(0), nlohmann::json::parse(R"({"clip": "say \"hi\"", "frame": 0, "finished": false,
    "events": ["a\n\tb"], "image": 0, "rect": [0,0,32,32], "dest": [-16,0,32,32], "flipX": true, "flipY": true,
    "boxes": [{"name": "hit", "rect": [-14,18,10,6]}], "points": [{"name": "hand", "at": [-8.5,20]}]})"));
}

TEST(PlayScript, TakesEveryControlFromAWindowsFile) {
  const auto lines = playedLines(swordsman,
                                 "\xEF\xBB\xBF{\"seek\": 150}\r\n\r\n{\"advance\": 0}\r\n"
                                 "{\"restart\": true}\r\n{\"advance\": 0}\r\n"
                                 "{\"speed\": 2}\r\n{\"queue\": \"say \\\"hi\\\"\"}\r\n{\"advance\": 150}");
  ASSERT_TRUE(lines);
  EXPECT_EQ(lines->at(0)["frame"], 1);
  EXPECT_EQ(lines->at(1)["frame"], 0);
  EXPECT_FALSE(lines->at(1).contains("boxes"));
  EXPECT_EQ(lines->at(2)["finished"], true);
}

constexpr std::string_view wizard = R"({"format": "flipbook", "version": 1,
  "images": [{"file": "a.png", "size": [8, 8]}, {"file": "b.png", "size": [8, 8]}],
  "skins": [{"name": "green", "images": [1, 1]}], "sprites": [{"image": 0, "rect": [0, 0, 8, 8]}],
  "clips": [{"name": "cast", "outro": 1, "frames": [{"sprite": 0, "ms": 100, "spans": ["hum"]}, {"sprite": 0, "ms": 100}]}],
  "machine": {"parameters": [], "start": "cast", "states": [{"name": "cast", "clip": "cast"}],
    "transitions": [{"from": [], "to": "cast", "release": true}]}})";

TEST(PlayScript, ReleasesAndChangesSkinWithOrWithoutTheMachine) {
  for (const std::string first : {"", R"({"play": "cast"})"}) {
    const auto lines = playedLines(wizard, first + R"(
      {"advance": 250}
      {"skin": "green", "release": true, "advance": 50}
      {"skin": "", "advance": 100})");
    ASSERT_TRUE(lines) << lines.error().cause;
    std::string seen;
    for (auto line : *lines) {
      for (const char* key : {"frame", "finished", "image", "events", "ended"}) seen += line[key].dump() + " ";
    }
    EXPECT_EQ(seen, R"(0 false 0 ["hum"] null 1 false 1 [] ["hum"] 1 true 0 [] null )");
  }
  EXPECT_EQ(playedLines(wizard, R"({"skin": "red"})").error().cause, R"(there is no skin named "red")");
}

TEST(DescriptorFormat, WritesOutrosSpansAndSkinsAsTheyWereRead) {
  const flipbook::Loaded loaded = flipbook::parse(wizard);
  ASSERT_TRUE(loaded) << loaded.error;
  EXPECT_EQ(nlohmann::json::parse(descriptorText(*loaded)), nlohmann::json::parse(wizard));
}

std::string wiredSwordsman() {
  return std::string(swordsman.substr(0, swordsman.size() - 1)) + R"(, "machine": {
    "parameters": [{"name": "armed", "type": "bool"}, {"name": "greet", "type": "trigger"}], "start": "stand",
    "states": [{"name": "stand", "clip": "idle", "mirror": true}, {"name": "talk", "clip": "say \"hi\""}],
    "transitions": [{"to": "talk", "when": [["greet", "==", true], ["armed", "==", true]]}]}})";
}

TEST(PlayScript, RunsTheMachineUntilAPlayLine) {
  const auto lines = playedLines(wiredSwordsman(), R"({"face": [-1, 0], "advance": 100}
    {"flipX": true, "restart": true, "advance": 0}
    {"set": {"armed": true}, "fire": "greet", "advance": 0}
    {"play": "idle", "speed": 2, "advance": 50})");
  ASSERT_TRUE(lines) << lines.error().cause;
  std::string seen;
  for (const auto& line : *lines)
    seen += line.value("state", "-") + " " + line["frame"].dump() + " " + line["flipX"].dump() + "; ";
  EXPECT_EQ(seen, "stand 1 true; stand 0 false; talk 0 true; - 1 true; ");
}

TEST(DescriptorFormat, WritesTheMachineAsItWasRead) {
  auto file = nlohmann::json::parse(swordsman);
  file["machine"] = nlohmann::json::parse(R"({"parameters": [{"name": "vx", "type": "number", "value": 0.1},
      {"name": "on", "type": "bool", "value": true}, {"name": "go", "type": "trigger", "keep": 150}], "start": "b",
    "states": [{"name": "a", "clip": "idle", "speed": 0.5, "mirror": true}, {"name": "b", "clip": null},
      {"name": "c", "clips": {"down_left": "idle", "up": "idle"}}],
    "transitions": [{"to": "a"}, {"from": [], "to": "b", "atEnd": true, "restart": true}, {"from": ["c", "a"], "to": "c",
      "when": [["vx", ">=", -2], ["on", "!=", false], ["go", "==", true]], "after": 16.5, "fromFrame": 1, "keepPhase": true}]})");
  const flipbook::Loaded loaded = flipbook::parse(file.dump());
  ASSERT_TRUE(loaded) << loaded.error;
  EXPECT_EQ(nlohmann::json::parse(descriptorText(*loaded))["machine"], file["machine"]);
}

TEST(PlayScript, NamesWhatTheMachineCannotTake) {
  for (const auto& [line, cause] : {std::pair{R"({"set": {"vx": 1}})", R"(no parameter named "vx")"},
                                    {R"({"set": {"armed": "yes"}})", "a number, true or false"},
                                    {R"({"fire": "armed"})", R"(no trigger named "armed")"},
                                    {R"({"face": [1]})", "a vector"},
                                    {R"({"seek": 5})", R"("play" line first)"}}) {
    const auto lines = playedLines(wiredSwordsman(), line);
    ASSERT_FALSE(lines) << line;
    EXPECT_THAT(lines.error().cause, testing::HasSubstr(cause));
  }
}

TEST(PlayScript, NamesTheWrongLine) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"advance 5", "one JSON object"},         {R"({"advnce": 5})", R"(unknown command "advnce")"},
      {R"({"advance": "5"})", "a number"},      {R"({"advance": -5})", "0 or more"},
      {R"({"play": "fly"})", R"(named "fly")"}, {R"({"flipX": 1})", "true or false"},
      {R"({"fire": "hurt"})", "state machine"}};
  for (const auto& [line, cause] : cases) {
    const auto lines = playedLines(swordsman, "{\"advance\": 1}\n\n" + line);
    ASSERT_FALSE(lines) << line;
    EXPECT_EQ(lines.error().place, "line 3");
    EXPECT_THAT(lines.error().cause, testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace fb
