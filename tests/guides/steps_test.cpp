// Follows the steps of each guide in the real window, and takes its pictures. Each test is named after its guide.
#include <gmock/gmock.h>

#include "edits/marks.hpp"
#include "guides/pictures.hpp"
#include "storage/project_file.hpp"
#include "support/test_games.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;
using support::RealWindow;
using support::takePicture;
using support::Words;
using testing::ElementsAre;

/// The samples lie in the editor's home folder, so that no picture shows a path of this computer.
class GuideSteps : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::copy(support::sourceFile("samples"), home, recursive); }

  /// As if they were dropped on the window. A project that lies beside an image would be opened in its place.
  RealWindow& open(Words files) {
    for (std::string& file : files) file = home / file;
    if (!files.front().ends_with(".flipbook")) {
      for (const char* project : {"platformer/hero.flipbook", "knight/knight.flipbook"}) remove(home / project);
    }
    return window_.emplace(support::WindowOptions{.files = files, .home = home});
  }

  void typeNames(const Words& names) {
    for (const std::string& name : names) {
      window_->type(name);
      window_->key(&name == &names.back() ? "Return" : "Tab");
    }
  }

  Project saveAs(const std::string& file) {
    window_->key("ctrl+s");
    window_->chooseFile();
    EXPECT_TRUE(appears(file));
    return loadProject(home / file).value();
  }

  /// Leaves the dialog waiting for Enter.
  RealWindow& chooseGame(const std::string& engine) {
    RealWindow& window = open({"platformer/hero.flipbook"});
    window.click("menu/File");
    window.click("item/Export for " + engine + "…");
    window.type("~/my-game");
    window.landmark("game/plan");
    return window;
  }

  bool appears(const std::string& file) const {
    return RealWindow::waitUntil([&] { return exists(home / file); });
  }

  static constexpr auto recursive = std::filesystem::copy_options::recursive;
  support::TempFolder folder;
  Path home = folder / "home";

 private:
  std::optional<RealWindow> window_;
};

std::vector<std::string> clipsAndLengths(const Project& project) {
  std::vector<std::string> clips;
  clips.reserve(project.clips.size());
  for (const auto& clip : project.clips) clips.push_back(fmt::format("{} {}", clip->name, clip->motion.frames.size()));
  return clips;
}

TEST_F(GuideSteps, FirstCharacter) {
  RealWindow& window = open({"platformer/hero.png"});
  support::Film film(window);
  window.landmark("proposed/6");
  takePicture(window, "first-sheet");
  film.record(1500ms);

  window.key("Return");
  for (int kept = 0; kept < 5; ++kept) window.key("Tab");
  typeNames({"celebrate"});
  window.click("clip/attack");
  window.landmark("offer/marks");
  film.record(1200ms);
  window.key("Return");
  window.landmark("lane/hit");
  film.record(1800ms);
  window.click("frame/2");
  takePicture(window, "first-boxes");

  window.click("clip/run");
  window.click("field/time");
  typeNames({"14"});

  window.click("button/States");
  window.click("button/Platformer");
  film.record(600ms);
  window.key("space");
  window.landmark("playing/jump");
  film.record(900ms);
  window.landmark("playing/idle");
  window.key("j");
  window.landmark("playing/attack");
  film.record(900ms);
  window.hold("Right");
  window.landmark("playing/run");
  film.record(900ms);
  takePicture(window, "first-states");
  window.letGo("Right");
  film.record(600ms);
  film.save("editor");

  window.key("ctrl+e");
  window.key("Return");
  ASSERT_TRUE(appears("platformer/hero.json"));
  const Project project = saveAs("platformer/hero.flipbook");
  EXPECT_THAT(clipsAndLengths(project),
              ElementsAre("idle 6", "run 8", "jump 3", "fall 3", "attack 6", "celebrate 8", "die 7"));

  // The guides to the engines rely on these names.
  const std::string exported = support::readText(home / "platformer/hero.json");
  for (const std::string name : {"step", "hit", "hurt", "speed", "vy", "onGround"})
    EXPECT_THAT(exported, testing::HasSubstr('"' + name + '"'));
  EXPECT_EQ(project.machine->findParameter("attack")->key, "J");
  EXPECT_NEAR(flipbook::toMilliseconds(project.findClip("run")->motion.frames[0].duration), 1000.0 / 14, 0.01);
}

TEST_F(GuideSteps, MessySheet) {
  RealWindow& window = open({"messy/fox.png"});
  const Size size = readImageSize(home / "messy/fox.png").value();
  const auto onSheet = [&](double x, double y) { return window.at("sheet/image", x / size.w, y / size.h); };
  window.click("button/Set aside");
  window.drag(onSheet(4, 25), onSheet(60, 39));
  window.landmark("command/cells.alike");
  takePicture(window, "messy-offer");
  window.key("a");

  window.key("Return");
  window.type("idle");
  window.key("Tab");
  window.landmark("caption/8,83");
  takePicture(window, "messy-names", {"panel/clips", "panel/sheet"});
  typeNames({"run", "attack", "die"});
  EXPECT_THAT(clipsAndLengths(saveAs("messy/fox.flipbook")), ElementsAre("idle 6", "run 8", "attack 6", "die 7"));
}

TEST_F(GuideSteps, Gear) {
  RealWindow& window = open({"knight/body.png", "knight/hat_helmet.png", "knight/hat_wizard.png",
                             "knight/weapon_sword.png", "knight/weapon_staff.png"});
  window.click("button/One layered character");
  window.click("button/They are directions…");
  window.key("Return");
  typeNames({"stand", "walk", "attack"});
  window.landmark("offer/marks");
  window.key("Return");
  window.click("layer/hat");
  window.click("part/wizard");
  takePicture(window, "gear-layers");

  window.click("direction/up");
  window.click("button/order scope");
  window.click("item/facing up");
  window.drag(window.at("layer/weapon"), window.at("layer/body", 0.5, 0.85));
  takePicture(window, "gear-order", {"panel/layers"});

  const Project project = saveAs("knight/knight.flipbook");
  for (const char* attack : {"attack_down", "attack_right", "attack_up"}) {
    const std::vector<Frame>& frames = project.findClip(attack)->motion.frames;
    const auto hits = [](const Frame& frame) { return hasMark(frame, {MarkKind::Box, "hit"}); };
    const auto first = std::ranges::find_if(frames, hits);
    EXPECT_TRUE(first != frames.end() && hasMark(*first, {MarkKind::Event, "strike"})) << attack;
  }
  const LayerId weapon = project.stack->findLayer("weapon")->id;
  EXPECT_EQ(layerOrderOf(*project.stack, *project.findClip("walk_up"), nullptr).front(), weapon);
  EXPECT_EQ(layerOrderOf(*project.stack, *project.findClip("walk_down"), nullptr).back(), weapon);
  EXPECT_EQ(project.stack->findLayer("hat")->worn, project.stack->findLayer("hat")->parts.back().id);

  window.click("button/States");
  window.click("button/Top-down");
  window.hold("Down");
  window.landmark("playing/walk");
  window.letGo("Down");
}

TEST_F(GuideSteps, Godot) {
  support::makeGodotGame(home / "my-game");
  RealWindow& window = chooseGame("Godot");
  takePicture(window, "godot-export", {"dialog/box"});
  window.key("Return");
  EXPECT_TRUE(appears("my-game/characters/hero.tscn") && appears("my-game/addons/flipbook"));
}

TEST_F(GuideSteps, Web) {
  support::writeText(home / "my-game/index.html", "");
  RealWindow& window = chooseGame("the web");
  window.key("Return");
  takePicture(window, "web-lines", {"game/lines", "dialog/box"});
  EXPECT_TRUE(appears("my-game/characters/hero.json") && appears("my-game/flipbook/element.js"));
}

TEST_F(GuideSteps, Unity) {
  support::makeUnityGame(home / "my-game");
  RealWindow& window = chooseGame("Unity");
  takePicture(window, "unity-export", {"dialog/box"});
  window.key("Return");
  EXPECT_TRUE(appears("my-game/Assets/Characters/hero.json") && appears("my-game/Packages/com.flipbook.runtime"));
}

TEST_F(GuideSteps, CAndCpp) {
  RealWindow& window = open({"platformer/hero.flipbook"});
  window.click("clip/attack");
  window.click("frame/2");
  takePicture(window, "c-pose", {"box/hit", "panel/preview"});
  window.key("ctrl+e");
  window.key("Return");
  EXPECT_TRUE(appears("platformer/hero.json"));
}

TEST_F(GuideSteps, Team) {
  RealWindow& window = open({"platformer/hero.flipbook"});
  window.landmark("clip/run");
  const Path sheet = home / "platformer/hero.png";
  const Bitmap old = readImage(sheet).value();
  Bitmap revised = old.clone();
  const int cell = 48, jumpRow = 2 * cell, fallRow = 3 * cell;
  revised.paste(old, {0, jumpRow, old.width(), cell}, {0, fallRow});
  revised.paste(old, {0, fallRow, old.width(), cell}, {0, jumpRow});
  ASSERT_TRUE(writeFile(sheet, encodePng(revised)));

  takePicture(window, "team-new-art", {"dialog/revision", "dialog/box"});
  window.key("Return");
  window.key("ctrl+s");
  EXPECT_TRUE(RealWindow::waitUntil([&] {
    return loadProject(home / "platformer/hero.flipbook")->findClip("jump")->motion.frames[0].cell.key.row == 3;
  }));
}

}  // namespace
}  // namespace fb
