// The lines that an export for a game shows are run as they stand, on the runtime that it added.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "edits/machine_templates.hpp"
#include "games/game_export.hpp"
#include "import/import.hpp"
#include "support/test_exports.hpp"
#include "support/test_games.hpp"
#include "support/test_strips.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

const std::string awkwardName = support::oddName + " </script><!-- ${x} {0} '\n\t\u2028\u202E\u202C😀";

/// It goes from idle to run on `speed`, and to hit only if three parameters with awkward names get through.
Project awkwardCharacter(const Path& image) {
  Project project = support::projectOf(image, support::lopsidedSheet(), {16, 16}, {"idle=0,1", "run=2,3", "hit=4,5"});
  Machine& machine = project.machine.edit();
  machine.parameters = {{ParameterId{1}, "speed"},
                        {ParameterId{2}, awkwardName, ParameterType::Trigger, 0, std::chrono::seconds(1), "J"},
                        {ParameterId{3}, "__proto__", ParameterType::Bool, 1},
                        {ParameterId{4}, "\"\\", ParameterType::Number, 0.25},
                        {ParameterId{5}, "跑", ParameterType::Trigger},
                        {ParameterId{6}, "走", ParameterType::Trigger},
                        {ParameterId{7}, "held", ParameterType::Bool, 0, {}, "K"}};
  for (int i = 0; i < 3; ++i) machine.states.push_back({StateId{i + 1}, project.clips[i]->name, project.clips[i]->id});
  machine.start = StateId{1};
  machine.transitions = {
      {TransitionId{1}, {}, StateId{3}, {{ParameterId{2}}, {ParameterId{3}}, {ParameterId{4}, Op::Equal, 0.25}}},
      {TransitionId{2}, {StateId{1}}, StateId{2}, {{ParameterId{1}, Op::Greater, 0}}}};
  support::motionOf(project, "run").frames[0].events = {"step"};
  support::motionOf(project, "run").frames[1].move = {2, 0};
  return project;
}

class LinesToPaste : public testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("FLIPBOOK_ENGINES") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this";
  }

  GameExport exportInto(GameEngine engine, const Path& assets, std::string_view name = "2 \"héro\" & co's") const {
    create_directories(assets);
    GameExport plan = planExportToFolder(project, name, engine, assets / "the #1 \"cast\" 100%").value();
    const std::vector<FileChange> changes = plan.changes({});
    exportProject(project, plan.target, {}, {}, {.alsoChanges = changes}).value();
    return plan;
  }

  /// Returns all that it prints.
  std::string run(std::vector<std::string> words) const {
    words.insert(words.begin(), {"env", "--chdir=" + utf8(game), "timeout", "280"});
    const bool succeeded = support::runProgram(words, folder / "log");
    std::string output = support::readText(folder / "log");
    EXPECT_TRUE(succeeded) << output;
    return output;
  }

  support::TempFolder folder;
  Path game = folder / "my gäme";
  Project project = awkwardCharacter(folder / "art/hero.png");
};

TEST_F(LinesToPaste, RunOnTheStandInsForUnity) {
  const GameExport plan = exportInto(GameEngine::Unity, support::makeUnityGame(game) / "Assets");
  support::writeText(game / "Assets/Script.cs", plan.lines.front().code);
  EXPECT_THAT(run({support::sourceFile("tests/engines/try-unity-lines"), plan.shortPath(plan.target.file)}),
              testing::EndsWith("run hit, logged: step\n"));
}

class WebLinesToPaste : public LinesToPaste {
 protected:
  /// What a game does with the lines for each library. It also tells the test where the character is.
  static inline const std::map<std::string, std::string> starts{
      {"Plain page", R"(const character = () => document.querySelector("flipbook-player")?.character;)"},
      {"Phaser", R"(const game = new Phaser.Game({ scene: [Character2HroCoSScene], audio: { noAudio: true } });
                    const character = () => Object(game.scene.scenes[0]?.children?.first).character;)"},
      {"PixiJS", R"(const app = new PIXI.Application();
                    await app.init();
                    const added = await addCharacter2HroCoS(app.stage);
                    const character = () => added.character;)"}};

  static std::string startOf(const GameLines& lines) {
    return starts.at(lines.title) + "\nObject.assign(globalThis, { character });\n";
  }

  void expectPagesPlayAndReload(const GameExport& plan) {
    project.editClip(project.findClip("hit")->id)->name = "revised";
    const Path next = plan.target.file.parent_path() / "next.json";
    exportProject(project, {next}).value();
    EXPECT_EQ(run({"node", support::sourceFile("tests/engines/try_lines.js"), plan.game.assets, plan.target.file, next,
                   "0.html", "1.html", "2.html"}),
              "0.html: run hit revised\n1.html: run hit revised\n2.html: run hit revised\n");
  }

  Path packages = support::sourceFile("node_modules");
};

TEST_F(WebLinesToPaste, RunInAPageWithoutABundler) {
  support::writeText(game / "index.html", "");
  const GameExport plan = exportInto(GameEngine::Web, game);
  copy_file(packages / "phaser3/dist/phaser.min.js", game / "Phaser.js");
  copy_file(packages / "pixi.js/dist/pixi.min.js", game / "PixiJS.js");
  for (std::size_t i = 0; i < plan.lines.size(); ++i) {
    const GameLines& lines = plan.lines[i];
    const std::string library = i == 0 ? "" : fmt::format(R"(<script src="{}.js"></script>)", lines.title);
    support::writeText(game / fmt::format("{}.html", i),
                       fmt::format(R"(<!doctype html><body>{}{}<script type="module">{}</script>)", library, lines.code,
                                   startOf(lines)));
  }
  expectPagesPlayAndReload(plan);
}

TEST_F(WebLinesToPaste, AreStrictTypeScriptAndRunWhenBundled) {
  support::makePackagedWebGame(game, R"("vite": "7")");
  create_directory_symlink(packages, game / "node_modules");
  const GameExport plan = exportInto(GameEngine::Web, game / "public");
  for (std::size_t i = 0; i < plan.lines.size(); ++i) {
    const GameLines& lines = plan.lines[i];
    const char* library = lines.title == "PixiJS" ? "import * as PIXI from \"pixi.js\";\n" : "";
    support::writeText(game / fmt::format("src/{}.ts", i), library + lines.code + startOf(lines));
    support::writeText(game / fmt::format("public/{}.html", i),
                       fmt::format(R"(<!doctype html><body><script type="module" src="{}.js"></script>)", i));
  }
  support::writeText(game / "src/typed.ts", R"(import { Character } from "./flipbook/index.js";
    // @ts-expect-error: this passes only if the runtime has types.
    export const wrong = (character: Character) => character.fire(1);)");
  support::writeText(game / "tsconfig.json", R"({"include": ["src"], "compilerOptions": {"strict": true, "types": [],
    "noEmit": true, "target": "es2022", "module": "esnext", "moduleResolution": "bundler", "skipLibCheck": true,
    "noUnusedLocals": true, "verbatimModuleSyntax": true, "erasableSyntaxOnly": true}})");
  run({"node", packages / "typescript/bin/tsc"});
  run({"esbuild", "src/0.ts", "src/1.ts", "src/2.ts", "--bundle", "--format=esm", "--outdir=public",
       "--tsconfig=package.json"});
  expectPagesPlayAndReload(plan);
}

class Godot4LinesToPaste : public LinesToPaste {
 protected:
  void SetUp() override {
    if (std::getenv("FLIPBOOK_GODOT4") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this";
  }

  std::string godot(std::vector<std::string> words) const {
    words.insert(words.begin(), {"env", "HOME=" + utf8(folder / "home"), "GODOT_SILENCE_ROOT_WARNING=1",
                                 std::getenv("FLIPBOOK_GODOT4"), "--headless", "--no-header", "--fixed-fps", "200"});
    return run(words);
  }
};

TEST_F(Godot4LinesToPaste, AndTheReadySceneRunWithAMachineAndWithout) {
  support::makeGodotGame(game);
  const GameExport wired = exportInto(GameEngine::Godot, game);
  project.machine = {};
  project.scene.kind = SceneKind::TopDown;
  project.editClip(project.findClip("run")->id)->name = awkwardName;
  const GameExport plain = exportInto(GameEngine::Godot, game, "plain");
  support::writeText(game / "wired.gd", wired.lines.front().code);
  support::writeText(game / "plain.gd", plain.lines.front().code);
  copy_file(support::sourceFile("tests/engines/godot4/try_lines.gd"), game / "try_lines.gd");
  EXPECT_THAT(godot({"--import"}), testing::Not(HasSubstr("ERROR")));

  const auto expectBothPrint = [&](const GameExport& plan, const char* script, const std::string& line) {
    std::string output =
        godot({"--quit-after", "500", "-s", "try_lines.gd", "--", "res://" + plan.shortPath(plan.scene.file), script});
    EXPECT_THAT(output, HasSubstr("step\n"));
    while (output.contains("step\n")) output.erase(output.find("step\n"), 5);
    EXPECT_EQ(output, line + line);
  };
  expectBothPrint(wired, "res://wired.gd", "idle run hit, moved right: true\n");
  expectBothPrint(plain, "res://plain.gd", "idle idle " + awkwardName + ", moved right: true\n");
}

using Godot4Pack = Godot4LinesToPaste;

TEST_F(Godot4Pack, RunsAndJumpsInTheReadyScene) {
  project = importFiles(std::vector{support::writeStripPack(folder / "knight")}).value().project;
  applyPlatformerTemplate(project);
  const GameExport plan = exportInto(GameEngine::Godot, support::makeGodotGame(game), "knight");
  copy_file(support::sourceFile("tests/engines/godot4/try_jumping.gd"), game / "try_jumping.gd");
  EXPECT_THAT(godot({"--import"}), testing::Not(HasSubstr("ERROR")));
  EXPECT_EQ(godot({"--quit-after", "5000", "-s", "try_jumping.gd", "--", "res://" + plan.shortPath(plan.scene.file)}),
            "Idle: 0 right, 0 down, 0 high\n"
            "Idle Run Idle: 100 right, 0 down, 0 high\n"
            "Idle Jump Fall Idle: 0 right, 0 down, 193 high\n"
            "Attack Idle: 0 right, 0 down, 0 high\n"
            "Death: 0 right, 0 down, 0 high\n"
            "Death: 0 right, 0 down, 0 high\n");
}

}  // namespace
}  // namespace fb
