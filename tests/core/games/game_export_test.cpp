#include "games/game_export.hpp"

#include <gmock/gmock.h>

#include "games/lines/code_text.hpp"
#include "support/test_exports.hpp"
#include "support/test_games.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class ExportForAGame : public testing::Test {
 protected:
  Result<GameExport> plan(const Path& below = {}) const {
    return planExportToFolder(project, "hero", GameEngine::Godot, game / below);
  }
  Result<ExportReport> write(GameExportChoices choices = {}) const {
    const GameExport planned = plan().value();
    const std::vector<FileChange> changes = planned.changes(choices);
    return exportProject(project, planned.target, {}, {}, {.alsoChanges = changes});
  }

  support::TempFolder folder;
  Path game = support::makeGodotGame(folder / "game");
  Project project = support::projectOf(folder / "art/hero.png", support::figureSheet(2, 1), {16, 16}, {"idle=0,1"});
};

TEST_F(ExportForAGame, WritesTheCharacterTheRuntimeAndASceneAndLeavesTheGamesOwnFiles) {
  const std::string settings = support::readText(game / "project.godot");
  ASSERT_TRUE(write());
  EXPECT_TRUE(flipbook::load(game / "characters/hero.json"));
  EXPECT_THAT(support::readText(game / "characters/hero.tscn"), HasSubstr("\"res://characters/hero.json\""));
  EXPECT_EQ(support::readText(game / "project.godot"), settings);
  EXPECT_EQ(plan()->runtime.state, RuntimeState::Current);
  EXPECT_TRUE(plan()->changes({}).empty());
  EXPECT_TRUE(plan()->hasSceneAfter({.addsScene = false}));
}

TEST_F(ExportForAGame, WritesNoSceneWithoutTheRuntimeOrBesideAScriptOfThatName) {
  ASSERT_TRUE(write({.addsRuntime = false}));
  EXPECT_FALSE(exists(game / "addons") || exists(game / "characters/hero.tscn"));
  support::writeText(game / "characters/hero.gd", "mine");
  ASSERT_TRUE(write());
  EXPECT_FALSE(exists(game / "characters/hero.tscn"));
  EXPECT_EQ(support::readText(game / "characters/hero.gd"), "mine");
}

TEST_F(ExportForAGame, TheScenesScriptFollowsTheCharacterUntilSomebodyChangesIt) {
  const Path script = game / "characters/hero.gd", scene = game / "characters/hero.tscn";
  ASSERT_TRUE(write());
  const std::string ownScene = support::readText(scene) + "; mine\n";
  support::writeText(scene, ownScene);
  project.scene.runSpeed = 123;
  ASSERT_TRUE(write({.addsScene = false}));
  EXPECT_THAT(support::readText(script), HasSubstr("SPEED := 400"));
  ASSERT_TRUE(write());
  EXPECT_THAT(support::readText(script), HasSubstr("SPEED := 123"));
  EXPECT_EQ(support::readText(scene), ownScene);

  project.scene.kind = SceneKind::TopDown;
  EXPECT_TRUE(plan()->scene.writes.empty()) << "that script is for another kind of node";
  project.scene = {};
  support::writeText(script, support::readText(script) + "# mine\n");
  EXPECT_TRUE(plan()->scene.writes.empty());
}

TEST_F(ExportForAGame, ChangesNothingIfTheRuntimeOrTheCharacterFails) {
  support::writeText(game / "addons", "a file, where a folder is needed");
  EXPECT_FALSE(write());
  remove(game / "addons");
  remove(folder / "art/hero.png");
  EXPECT_FALSE(write());
  EXPECT_EQ(support::contentsOf(game).size(), 1U);
}

TEST_F(ExportForAGame, RefusesTheNameOfAFileThatIsNoExport) {
  support::writeText(game / "characters/hero.json", R"({"health": 3})");
  ASSERT_FALSE(plan());
  EXPECT_THAT(describe(plan().error()), HasSubstr("hero.json: is there already, and is not a Flipbook export"));
  support::writeText(game / "characters/hero.json", "{\r\n \"format\": \"flipbook\",\r\n<<<<<<< ours");
  EXPECT_TRUE(plan().value().replacesExport);
  support::writeText(game / "characters/hero.json", "");
  EXPECT_TRUE(plan().has_value()) << "an empty file holds nothing to lose";
}

TEST_F(ExportForAGame, ARememberedExportKeepsItsOptionsAndUnlessAnotherIsNamedItsPlace) {
  project.exports = {{.file = game / "actors/fox.json", .scale = 2},
                     {.file = game / "fox.json", .format = "phaser"},
                     {.file = support::makeGodotGame(folder / "other") / "fox.json"}};
  EXPECT_EQ(plan()->target, project.exports.front());
  EXPECT_EQ(plan("actors")->target, project.exports.front());
  EXPECT_EQ(plan("cave")->target, (ExportTarget{.file = game / "cave/hero.json", .scale = 2}));
  EXPECT_EQ(rememberedExport(project, GameEngine::Godot), &project.exports.back());
  EXPECT_EQ(rememberedExport(project, GameEngine::Unity), nullptr);
}

TEST_F(ExportForAGame, AGameThatIsRememberedThroughALinkIsTheSameGame) {
  SKIP_WITHOUT_LINKS();
  create_directory_symlink(game, folder / "link");
  project.exports = {{.file = folder / "link/actors/fox.json"}};
  EXPECT_EQ(plan()->target, project.exports.front());
  EXPECT_THAT(plan()->lines.front().code, HasSubstr("\"res://actors/fox.json\""));
}

TEST_F(ExportForAGame, TheSceneStandsInTheMiddleOfTheGamesWindow) {
  support::writeText(game / "project.godot", "window/size/viewport_width=320\r\nwindow/size/viewport_height=160\r\n");
  project.scene.kind = SceneKind::TopDown;
  // Its 8 pixels of ink become a quarter of the height. They end one pixel above the pivot, on a ground at 100.
  EXPECT_THAT(plan()->scene.writes.back().bytes,
              testing::AllOf(HasSubstr("Vector2(160, 105)"), HasSubstr("Vector2(5, 5)")));
}

TEST_F(ExportForAGame, ACharacterOfAnyNameGetsFilesThatEverySystemTakes) {
  const std::vector<std::pair<std::string, std::string>> names{{"con", "con_"},
                                                               {"Aux.png", "Aux_.png"},
                                                               {"a:b?", "a_b_"},
                                                               {"x.", "x."},
                                                               {std::string(300, 'w'), std::string(80, 'w')}};
  for (const auto& [name, stem] : names) {
    const GameExport planned = planExportToFolder(project, name, GameEngine::Godot, game).value();
    EXPECT_EQ(utf8(planned.target.file.filename()), stem + ".json");
    EXPECT_EQ(utf8(planned.scene.file.filename()), stem + ".tscn");
  }
}

TEST(CodeText, NamesStayText) {
  EXPECT_EQ(stringLiteral("a\"\\\n</script>\u2028跑"), R"("a\"\\\u000a\u003c/script>\u2028跑")");
  EXPECT_EQ(urlOfPath("a b/#é'.json"), "a%20b/%23%C3%A9%27.json");
  EXPECT_EQ(capitalisedWords("cave bat_2", "X"), "CaveBat2");
  EXPECT_EQ(capitalisedWords("2 跑", "X"), "X2");
}

}  // namespace
}  // namespace fb
