#include "play_script.hpp"
#include "test_files.hpp"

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
    "events": ["a\n\tb"], "rect": [0,0,32,32], "dest": [-16,0,32,32], "flipX": true, "flipY": true,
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
