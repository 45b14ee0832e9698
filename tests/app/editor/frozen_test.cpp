// What users stored with each released version. The files of `tests/frozen` never change.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <regex>

#include "check/check.hpp"
#include "cli/cli.hpp"
#include "editor/files/settings.hpp"
#include "export/export.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

Path frozen(const std::string& name) { return support::sourceFile("tests/frozen/v1/" + name); }

std::string playedBy(const Path& descriptor, const Path& scriptFile = frozen("script.jsonl")) {
  std::istringstream script(support::readText(scriptFile));
  std::ostringstream said;
  EXPECT_EQ(runCli({"play", utf8(descriptor)}, script, said, said), 0);
  return said.str();
}

/// The same project, as each version stored it.
class EachVersion : public testing::TestWithParam<std::string> {
 protected:
  Path file = support::sourceFile("tests/frozen/" + GetParam() + "/ball.flipbook");
  Project project = loadProject(file).value();
};

INSTANTIATE_TEST_SUITE_P(Frozen, EachVersion, testing::Values("v1", "v2"));

TEST_P(EachVersion, OpensWholeAndItsArtIsKnownAgain) {
  EXPECT_THAT(*project.unknownFields, testing::IsEmpty());
  const Project opened = project;
  EXPECT_THAT(relinkProject(project).value(), testing::IsEmpty());
  EXPECT_TRUE(project == opened);
  EXPECT_TRUE(projectFromText(projectToText(project, file), file) == opened);
}

TEST_P(EachVersion, KeepsItsWarningDismissed) {
  const auto warnsOfLostCell = [&] { return std::ranges::count(check(project, {}), "lost-cell", &Warning::rule) > 0; };
  EXPECT_FALSE(warnsOfLostCell());
  project.dismissed.clear();
  EXPECT_TRUE(warnsOfLostCell());
}

TEST_P(EachVersion, ExportsWhatItDid) {
  const support::TempFolder folder;
  ExportTarget target = project.exports.at(0);
  target.file = folder / "ball.json";
  ASSERT_TRUE(exportProject(project, target));
  // The project's attachment is exported as a held clip, which adds a draw list to each line and changes nothing else.
  const std::string played = playedBy(target.file);
  EXPECT_THAT(played, testing::HasSubstr(R"({"layer": "hand")"));
  EXPECT_EQ(std::regex_replace(played, std::regex(R"(, "draw": .*\])"), ""), support::readText(frozen("played.jsonl")));
  const auto machineIn = [](const Path& path) {
    return nlohmann::json::parse(support::readText(path))["machine"].dump();
  };
  EXPECT_EQ(machineIn(target.file), machineIn(frozen("game/ball.json")));
}

TEST(Version1, ASaveChangesOnlyTheVersionAndTheWindow) {
  const Path file = frozen("ball.flipbook");
  const auto saved = nlohmann::json::parse(projectToText(loadProject(file).value(), file));
  auto expected = nlohmann::json::parse(support::readText(file));
  expected["version"] = 2;
  expected["machine"]["transitions"][1]["fromFrame"] =
      nlohmann::json::parse(R"({"position": 1, "frames": [{"clip": 1, "frame": 2}]})");
  EXPECT_EQ(nlohmann::json::diff(expected, saved).dump(), "[]");
}

TEST(Version2, AProjectSavesAsItIs) {
  const Path file = support::sourceFile("tests/frozen/v2/ball.flipbook");
  EXPECT_EQ(projectToText(loadProject(file).value(), file), support::readText(file));
}

TEST(Version2, ALayeredProjectOpensWholeAndItsDescriptorPlaysAsItDid) {
  const Path folder = support::sourceFile("tests/frozen/v2/knight"), file = folder / "knight.flipbook";
  const Project project = loadProject(file).value();
  EXPECT_THAT(*project.unknownFields, testing::IsEmpty());
  EXPECT_EQ(projectToText(project, file), support::readText(file));
  EXPECT_EQ(playedBy(folder / "knight.json", folder / "script.jsonl"), support::readText(folder / "played.jsonl"));
}

TEST(Version1, ADescriptorPlaysAsItDid) {
  EXPECT_EQ(playedBy(frozen("game/ball.json")), support::readText(frozen("played.jsonl")));
}

TEST(Version1, SettingsAreKept) {
  EXPECT_EQ(loadSettings(frozen("settings.json")),
            (Settings{{"/art/häst.flipbook"}, {1400, 800}, {{"timeline", 200}}}));
}

TEST(LaterVersions, UnknownFieldsSurviveASaveAndFollowTheirParts) {
  const Path file = frozen("ball.flipbook");
  std::string text = support::readText(file);
  const auto addAfter = [&](const std::string& known, const std::string& field) {
    text.insert(text.find(known) + known.size(), ' ' + field + ',');
  };
  addAfter(R"("version": 1,)", R"("studio": {"tags": [1, {"deep": null}]})");
  addAfter(R"("name": "blink", "repeat": 3,)", R"("colour": "red")");
  addAfter(R"("ms": 83.333333,)", R"("ease": 0.25)");
  addAfter(R"("kind": "top_down",)", R"("wind": 3)");
  addAfter(R"("fromFrame": 1,)", R"("sound": "whoosh")");
  Project project = projectFromText(text, file).value();
  std::ranges::reverse(project.clips);
  std::ranges::reverse(project.editMotion(ClipId{1})->frames);

  const auto saved = nlohmann::json::parse(projectToText(project, file));
  EXPECT_EQ(saved["studio"].dump(), R"({"tags":[1,{"deep":null}]})");
  EXPECT_EQ(saved["clips"][2]["colour"], "red");
  EXPECT_EQ(saved["clips"][5]["frames"][1]["ease"], 0.25);
  EXPECT_EQ(saved["machine"]["transitions"][1]["sound"], "whoosh");
  EXPECT_EQ(saved["scene"]["wind"], 3);
}

}  // namespace
}  // namespace fb
