// `export --for`.
#include <gmock/gmock.h>

#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_exports.hpp"
#include "support/test_games.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class ExportForOption : public support::CliFixture {
 protected:
  Path saveCharacter(const std::string& name, const std::string& clip = "idle=0,1") const {
    const Path file = folder / "art" / (name + ".flipbook");
    saveProject(support::projectOf(folder / "art" / (name + ".png"), support::figureSheet(2, 1), {16, 16}, {clip}),
                file)
        .value();
    return file;
  }

  support::TempFolder folder;
  Path game = support::makeGodotGame(folder / "game"), hero = saveCharacter("hero");
};

TEST_F(ExportForOption, AddsTheRuntimeOnlyWhenAskedEvenToAnExportThatIsUpToDate) {
  const auto exportWith = [&](std::vector<std::string> args) {
    args.insert(args.begin(), {"export", utf8(hero), "-o", utf8(game), "--for", "godot"});
    std::istringstream in;
    std::ostringstream results, messages;
    EXPECT_EQ(runCli(args, in, results, messages, false, {.cacheFolder = folder / "cache"}), 0) << messages.str();
    out = results.str();
    err = messages.str();
  };
  exportWith({});
  EXPECT_THAT(err, testing::AllOf(HasSubstr("--add-runtime"), HasSubstr(R"(load("res://characters/hero.json"))")));
  EXPECT_FALSE(exists(game / "addons"));
  exportWith({"--add-runtime"});
  EXPECT_THAT(out, testing::EndsWith(utf8(game / "characters/hero.tscn\n") + utf8(game / "addons/flipbook\n")));
  EXPECT_TRUE(exists(game / "addons/flipbook/flipbook_sprite_2d.gd"));
  exportWith({"--add-runtime"});
  EXPECT_THAT(err, HasSubstr("is up to date"));
}

TEST_F(ExportForOption, TakesManyProjectsAndTheOptionsOfAnExport) {
  saveCharacter("bat");
  const Path unity = support::makeUnityGame(folder / "unity");
  ASSERT_EQ(run({"export", folder / "art", "-o", unity / "Assets", "--for", "unity", "--add-runtime", "--scale", "2"}),
            0)
      << err;
  for (const char* file : {"Assets/Characters/bat.json", "Assets/Characters/hero.json"})
    EXPECT_EQ(flipbook::load(unity / file)->sprites.at(0).size, (Size{32, 32}));
  EXPECT_TRUE(exists(unity / "Packages/com.flipbook.runtime/package.json"));
  EXPECT_EQ(err, "");
}

TEST_F(ExportForOption, WatchingWritesToTheSamePlace) {
  int pauses = 0;
  const CliHost host{.wait = [&](std::chrono::milliseconds) {
    if (pauses == 0) saveCharacter("hero", "walk=1,0");
    return ++pauses < 8;
  }};
  std::istringstream in;
  std::ostringstream said;
  EXPECT_EQ(runCli({"export", utf8(hero), "-o", utf8(game), "--for", "godot", "--add-runtime", "--watch"}, in, said,
                   said, false, host),
            0);
  EXPECT_EQ(flipbook::load(game / "characters/hero.json")->clips.at(0).name, "walk");
}

TEST_F(ExportForOption, ARuntimeThatWasEditedStaysAndFailsOnlyTheRequestForANewOne) {
  ASSERT_EQ(run({"export", hero, "-o", game, "--for", "godot", "--add-runtime"}), 0);
  support::writeText(game / "addons/flipbook/flipbook_sprite_2d.gd", "mine");
  saveCharacter("hero", "walk=1,0");
  const auto before = support::contentsOf(game);
  EXPECT_EQ(run({"export", hero, "-o", game, "--for", "godot", "--add-runtime"}), 1);
  EXPECT_THAT(err, HasSubstr("addons/flipbook/flipbook_sprite_2d.gd was changed"));
  EXPECT_TRUE(support::contentsOf(game) == before);
  EXPECT_EQ(run({"export", utf8(hero), "-o", utf8(game), "--for", "godot"}), 0);
  EXPECT_EQ(support::readText(game / "addons/flipbook/flipbook_sprite_2d.gd"), "mine");
}

TEST_F(ExportForOption, RefusesAWrongFolderAndAWrongCall) {
  EXPECT_EQ(run({"export", hero, "-o", game, "--for", "unity"}), 1);
  EXPECT_EQ(err, utf8(game) + ": is a Godot project, not a Unity project\n");
  EXPECT_EQ(run({"export", hero, "-o", game, "--for", "unreal"}), 2);
  EXPECT_THAT(err, HasSubstr("godot, web, unity"));
  EXPECT_EQ(run({"export", hero, "-o", game, "--for", "godot", "--format", "godot4"}), 2);
  EXPECT_EQ(run({"export", hero, "-o", game, "--add-runtime"}), 2);
  EXPECT_EQ(run({"export", hero, "--for", "godot"}), 2);
  EXPECT_EQ(run({"export", hero, "-o", game / "knight.JSON", "--for", "godot"}), 1);
  EXPECT_THAT(err, HasSubstr("knight.JSON: is a file's name: give a folder of the game"));
  EXPECT_EQ(support::contentsOf(game).size(), 1U);
}

TEST_F(ExportForOption, SaysWhyItWritesNoScene) {
  support::writeText(game / "characters/hero.gd", "mine");
  ASSERT_EQ(run({"export", hero, "-o", game, "--for", "godot", "--add-runtime"}), 0);
  EXPECT_THAT(err, HasSubstr("hero.tscn: is not written, as a scene or script of that name is there already"));
}

}  // namespace
}  // namespace fb
