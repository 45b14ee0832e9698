// A second enemy, with larger cells, that plays like the first. The actions are counted.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/desktop/real_window.hpp"
#include "cli/cli.hpp"
#include "edits/machine_templates.hpp"
#include "storage/project_file.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

TEST(SecondEnemy, WithLargerCellsPlaysLikeTheFirstInFourActions) {
  using nlohmann::json;
  const support::TempFolder folder;
  const Path goblin = folder / "goblin.flipbook", ogre = folder / "ogre.flipbook";
  const auto cli = [](const support::Words& words, const std::string& script = "") {
    std::stringstream in(script), out;
    EXPECT_EQ(runCli(words, in, out, std::cerr), 0);
    return out.str();
  };
  cli({"new", support::writeSheet(folder / "goblin.png", support::sheetOf(support::firstFigures())), "-o", goblin,
       "--clip", "idle=0-3", "--clip", "run=4-7:80ms", "--clip", "attack=8-11:once"});
  Project first = loadProject(goblin).value();
  applyPlatformerTemplate(first);
  Frame& blow = first.editMotion(first.findClip("attack")->id)->frames[1];
  blow.boxes = {{"hit", {24, 8, 20, 10}}};
  blow.events = {"swish"};
  ASSERT_TRUE(saveProject(first, goblin));
  support::writeSheet(folder / "ogre.png",
                      support::sheetOf({{20, 21, 22, 23}, {24, 25, 26, 27}, {28, 29, 30, 31}}, 72));

  support::RealWindow window({.files = {goblin}});
  window.landmark("clip/attack");
  window.key("ctrl+shift+n");
  window.chooseFile("ogre.png");
  window.click("button/Follow its states");
  window.landmark("button/Make my own copy");
  std::cout << window.actions() << " actions\n";
  EXPECT_LE(window.actions(), 4);

  window.hold("Right");
  window.landmark("playing/run");
  window.letGo("Right");
  window.landmark("playing/idle");
  window.key("ctrl+s");
  window.chooseFile();
  ASSERT_TRUE(support::RealWindow::waitUntil([&] { return exists(ogre); }));
  EXPECT_EQ(loadProject(ogre)->machineFrom, goblin);

  cli({"export", ogre, "-o", folder / "game/ogre.json"});
  const json played =
      json::parse(cli({"play", folder / "game/ogre.json"}, "{\"fire\": \"attack\"}\n{\"advance\": 150}\n"));
  EXPECT_EQ(played["state"], "attack");
  EXPECT_EQ(played["rect"], (json{72, 144, 72, 72}));
  EXPECT_EQ(played["events"], json{"swish"});
  EXPECT_THAT(played["boxes"].dump(), testing::HasSubstr("[0,-60,30,15]"));
}

}  // namespace
}  // namespace fb
