// The `html` page has its own copy of the playground's rules, in TypeScript. The same keys must give the same play.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <random>

#include "editor/playground/playground.hpp"
#include "storage/project_file.hpp"
#include "support/test_exports.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using nlohmann::json;

/// Each key is down for a while now and then, those that move more often. A click comes every second.
json randomSteps(int count) {
  std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::set<std::string> down;
  json steps = json::array();
  for (int i = 0; i < count; ++i) {
    for (const auto& [name, stepsUp, stepsDown] : {std::tuple("A", 90U, 40U),
                                                   {"D", 60U, 50U},
                                                   {"W", 40U, 30U},
                                                   {"S", 60U, 40U},
                                                   {"J", 40U, 4U},
                                                   {"K", 500U, 40U},
                                                   {"L", 2000U, 4U}}) {
      if (random() % (down.contains(name) ? stepsDown : stepsUp) == 0 && down.erase(name) == 0) down.insert(name);
    }
    steps.push_back({{"keys", down}});
    if (i % stepsInSecond == 0) steps.back()["click"] = {random() % 800, random() % 600};
  }
  return steps;
}

class PagePlayground : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (std::getenv("FLIPBOOK_ENGINES") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this";
  }

  json playInPage(const Project& project, const json& steps) const {
    const Path log = folder / "log", driver = folder / "replay.mjs";
    exportProject(project, {folder / "page.html", "html"}).value();
    support::writeText(folder / "steps.json", steps.dump());
    const bool ran = support::runProgram({"esbuild", support::sourceFile("runtimes/web/test/page/replay.ts"),
                                          "--bundle", "--platform=node", "--format=esm", "--outfile=" + utf8(driver)},
                                         log) &&
                     support::runProgram({"node", driver, folder / "page.html", folder / "steps.json"}, log);
    EXPECT_TRUE(ran) << support::readText(log);
    return json::parse(support::readText(log));
  }

  void playInEditor(const json& step) {
    std::set<Key> keys;
    for (const json& name : step["keys"]) keys.insert(key(name.get<std::string>().front()));
    for (const Key each : keys) {
      if (!down.contains(each)) playground.controls().press(each, each);
    }
    down = keys;
    playground.controls().keepHeld([&](Key place) { return down.contains(place); });
    if (step.contains("click")) playground.controls().click({step["click"][0], step["click"][1]});
    playground.advance(sceneStep);
  }

  support::TempFolder folder;
  Playground playground;
  std::set<Key> down;
};

/// The clip's name, the frame's index and the mirroring.
json poseJson(const flipbook::Pose& pose, const flipbook::Descriptor& descriptor) {
  for (const flipbook::Clip& clip : descriptor.clips) {
    for (std::size_t i = 0; i < clip.frames.size(); ++i) {
      if (&clip.frames[i] == pose.frame) return {clip.name, i, pose.flipX};
    }
  }
  return {};
}

TEST_P(PagePlayground, PlaysAsTheEditorsDoes) {
  const Project project = loadProject(support::sourceFile("samples/" + GetParam() + ".flipbook")).value();
  const Baked baked = bake(project);
  playground.follow(project, baked);
  // Balls never come to rest, so their rounding adds up until one reaches a wall a step apart.
  const int seconds = project.scene.kind == SceneKind::Bouncing ? 30 : 60;
  const json steps = randomSteps(seconds * stepsInSecond), page = playInPage(project, steps);
  ASSERT_EQ(page.size(), steps.size());
  std::set<std::string> states;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    SCOPED_TRACE(testing::Message() << "step " << i << ": " << page[i]);
    playInEditor(steps[i]);
    states.emplace(playground.machine()->stateName());
    ASSERT_EQ(page[i]["state"].get<std::string>(), playground.machine()->stateName());
    ASSERT_EQ(page[i]["hits"], playground.dummy() != nullptr ? playground.dummy()->hits : 0);
    const std::vector<Figure> figures = playground.figures();
    const Stage& stage = playground.stage();
    for (std::size_t n = 0; n < stage.characters.size() + (stage.chaser ? 1 : 0); ++n) {
      const json& figure = page[i]["figures"].at(n);
      // The editor counts in floats, and the page in doubles.
      ASSERT_LT(lengthOf(PointF{figure["at"][0], figure["at"][1]} - figures[n].at), 0.25) << "figure " << n;
      ASSERT_EQ(figure["pose"], poseJson(figures[n].pose, baked.descriptor)) << "figure " << n;
    }
  }
  EXPECT_GE(states.size(), 3);
}

INSTANTIATE_TEST_SUITE_P(Samples, PagePlayground,
                         testing::Values("platformer/hero", "topdown/ranger", "knight/knight", "ball/ball"),
                         [](const auto& each) { return each.param.substr(0, each.param.find('/')); });

}  // namespace
}  // namespace fb
