#include <gmock/gmock.h>

#include "games/finding/game.hpp"
#include "support/test_games.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class FindingAGame : public testing::Test {
 protected:
  Game find(GameEngine engine, const Path& below = {}) const { return findGame(engine, root / below).value(); }
  std::string refusal(GameEngine engine, const Path& below = {}) const {
    const auto game = findGame(engine, root / below);
    return game ? "it was found" : describe(game.error());
  }
  void makeFolder(const Path& below) const { create_directories(root / below); }

  support::TempFolder folder;
  Path root = folder / "my gäme";
};

TEST_F(FindingAGame, TakesItsRootAFolderInItOrOneOfItsFiles) {
  support::makeGodotGame(root);
  makeFolder("actors/cave");
  for (const char* below : {"", "project.godot", "actors/..", "actors/cave/"})
    EXPECT_EQ(find(GameEngine::Godot, below).root, root) << below;
  EXPECT_EQ(find(GameEngine::Godot).exports, root / "characters");
  EXPECT_EQ(find(GameEngine::Godot, "actors/cave/").exports, root / "actors/cave");
  EXPECT_EQ(find(GameEngine::Godot, "actors/new").exports, root / "actors/new");
}

TEST_F(FindingAGame, UsesItsFolderOfCharactersInAnyCase) {
  support::makeGodotGame(root);
  makeFolder("Characters");
  EXPECT_EQ(find(GameEngine::Godot).exports, root / "Characters");
}

TEST_F(FindingAGame, PassesOverFoldersFromWhichTheEngineLoadsNothing) {
  support::makeGodotGame(root);
  support::writeText(root / "art/.gdignore", "");
  for (const char* below : {".godot/imported", "addons/other", "art/sheets"}) {
    makeFolder(below);
    EXPECT_EQ(find(GameEngine::Godot, below).exports, root / "characters") << below;
  }
  support::makeUnityGame(root);
  for (const char* below : {"Assets", "Library", "Assets/StreamingAssets", "Assets/Old~"}) {
    makeFolder(below);
    EXPECT_EQ(find(GameEngine::Unity, below).exports, root / "Assets/Characters") << below;
  }
}

TEST_F(FindingAGame, SaysWhatAFolderIsInstead) {
  EXPECT_THAT(refusal(GameEngine::Godot), HasSubstr("my gäme: does not exist"));
  makeFolder("Assets");
  EXPECT_THAT(refusal(GameEngine::Godot), HasSubstr("is not a Godot project: neither it nor a folder above it has"));
  EXPECT_THAT(refusal(GameEngine::Unity), HasSubstr("Assets and ProjectSettings"));
  support::makeGodotGame(root);
  support::writeText(folder / "package.json", "{}");
  EXPECT_THAT(refusal(GameEngine::Web, "Assets"), HasSubstr("my gäme: is a Godot project, not a web game"));
  EXPECT_THAT(refusal(GameEngine::Godot, "mis/typed"), HasSubstr("does not exist"));
  support::writeText(root / "project.godot",
                     "\xEF\xBB\xBF"
                     "config_version=4\r\n");
  EXPECT_THAT(refusal(GameEngine::Godot), HasSubstr("Godot 3"));
}

TEST_F(FindingAGame, APageWithoutABundlerHasAllBesideIt) {
  support::writeText(root / "index.html", R"(<script src="lib/Phaser.min.js"></script>)");
  makeFolder("static");
  const Game game = find(GameEngine::Web);
  EXPECT_EQ(game.exports, root / "characters");
  EXPECT_EQ(game.runtime, root / "flipbook");
  EXPECT_EQ(game.library, WebLibrary::Phaser);
  EXPECT_FALSE(game.usesBundler);
}

TEST_F(FindingAGame, AServersPageIsPartOfItsPackage) {
  support::writeText(root / "package.json", "not JSON");
  support::writeText(root / "public/index.html", "");
  const Game game = find(GameEngine::Web, "public");
  EXPECT_EQ(game.root, root);
  EXPECT_EQ(game.exports, root / "public/characters");
  EXPECT_EQ(game.runtime, root / "public/flipbook");
}

TEST_F(FindingAGame, ABundlerGetsTheRuntimeAmongItsSourcesAndTheExportAmongItsServedFiles) {
  support::makePackagedWebGame(root, R"("vite": "7", "pixi.js": "8")");
  const Game game = find(GameEngine::Web, "src");
  EXPECT_EQ(game.exports, root / "public/characters");
  EXPECT_EQ(game.runtime, root / "src/flipbook");
  EXPECT_EQ(game.library, WebLibrary::Pixi);
  EXPECT_FALSE(game.hasPackagedRuntime);
  support::makePackagedWebGame(root, R"("webpack": "5")");
  EXPECT_EQ(find(GameEngine::Web, "src").exports, root / "characters");
}

TEST_F(FindingAGame, NoticesARuntimeThatItHasAnotherWay) {
  support::makePackagedWebGame(root, R"("vite": "7", "flipbook-runtime": "1")");
  EXPECT_TRUE(find(GameEngine::Web).hasPackagedRuntime);
  support::makeUnityGame(root);
  support::writeText(root / "Packages/manifest.json", R"({"dependencies": {"com.flipbook.runtime": "file:../x"}})");
  EXPECT_TRUE(find(GameEngine::Unity).hasPackagedRuntime);
  support::makeGodotGame(root);
  support::writeText(root / ".godot/global_script_class_cache.cfg",
                     "list=[{\n\"path\": \"res://lib/fb/flipbook_sprite_2d.gd\"\n}]\n");
  EXPECT_FALSE(find(GameEngine::Godot).hasPackagedRuntime) << "the cache is stale";
  support::writeText(root / "lib/fb/flipbook_sprite_2d.gd", "");
  EXPECT_TRUE(find(GameEngine::Godot).hasPackagedRuntime);
  EXPECT_EQ(find(GameEngine::Godot).runtime, root / "lib/fb");
}

TEST_F(FindingAGame, GodotsLastProjectIsTheNewestThatIsStillThere) {
  std::string list;
  for (const char* name : {"old", "new", "older", "gone"})
    list += "[" + utf8(folder / name) + "]\n\nfavorite=false\n\n";
  support::writeText(folder / "projects.cfg", list);
  for (const auto& [name, hours] : {std::pair("old", 2), {"new", 1}, {"older", 3}}) {
    last_write_time(support::makeGodotGame(folder / name) / "project.godot",
                    std::filesystem::file_time_type::clock::now() - std::chrono::hours(hours));
  }
  EXPECT_EQ(lastGodotProject(folder / "projects.cfg"), folder / "new");
  EXPECT_EQ(lastGodotProject(folder / "absent.cfg"), Path());
}

}  // namespace
}  // namespace fb
