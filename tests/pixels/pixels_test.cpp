// Each engine's layer draws from an export what the editor draws from the project.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "pixels/editor_stage.hpp"
#include "storage/project_file.hpp"
#include "support/test_exports.hpp"

namespace fb {
namespace {

using nlohmann::json;

/// Engines round translucent pixels each in their own way.
int pixelsThatDiffer(const Bitmap& a, const Bitmap& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels().size(); ++i) {
    const Rgba first = a.pixels()[i], second = b.pixels()[i];
    count += std::max({std::abs(first.r - second.r), std::abs(first.g - second.g), std::abs(first.b - second.b)}) > 2;
  }
  return count;
}

Path saveSideBySide(const Bitmap& left, const Bitmap& right, const std::string& name) {
  Bitmap both({2 * left.size().w, left.size().h});
  both.paste(left, left.bounds(), {});
  both.paste(right, right.bounds(), {left.size().w, 0});
  const Path file = Path(FLIPBOOK_BIN_DIR).parent_path() / "wrong-pixels" / name;
  support::writeText(file, encodePng(both));
  return file;
}

class DrawnPixels : public testing::TestWithParam<std::string> {
 protected:
  struct Expected {
    Bitmap picture;
    int slack = 0;
  };

  void SetUp() override {
    if (std::getenv("FLIPBOOK_ENGINES") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this";
  }

  /// Each clip, early and late in it, with the four flips in turn.
  void addScenes(const Project& project, const std::optional<PackOptions>& pack, PixelScene scene = {}) {
    const std::string name = fmt::format("{}/hero.json", scenes.size());
    exportProject(project, {.file = folder / name, .pack = pack}).value();
    for (const Shared<Clip>& clip : project.clips) {
      for (const double milliseconds : {10.0, 365.0}) {
        scene.clip = clip->name;
        scene.milliseconds = milliseconds;
        scene.flipX = scenes.size() % 3 != 0;
        scene.flipY = scenes.size() % 5 == 1;
        addScene(project, name, scene);
      }
    }
  }

  void addScene(const Project& project, const std::string& descriptor, const PixelScene& scene) {
    json hold = json::object();
    for (const auto& [point, clip] : project.attachments) {
      if (scene.dropsHeldClips) hold[point] = "";
    }
    scenes.push_back({{"descriptor", descriptor},
                      {"clip", scene.clip},
                      {"ms", scene.milliseconds},
                      {"flipX", scene.flipX},
                      {"flipY", scene.flipY},
                      {"skin", scene.skin},
                      {"wear", scene.wear},
                      {"hold", hold}});
    // Where a held clip is turned, a few pixels fall just on the edge between two of its own.
    const bool isTurned = !project.attachments.empty() && !scene.dropsHeldClips;
    expected.push_back({stage->draw(project, scene), isTurned ? 2 : 0});
  }

  bool drawInEngine() const {
    support::writeText(folder / "scenes.json", json{{"size", {EditorStage::size.w, EditorStage::size.h}},
                                                    {"origin", {EditorStage::origin.x, EditorStage::origin.y}},
                                                    {"scenes", scenes}}
                                                   .dump());
    const Path scripts = support::sourceFile("scripts/runtimes");
    if (GetParam() == "godot") return support::runProgram({scripts / "godot", "draw", folder.path()}, folder / "log");
    return support::runProgram({scripts / "web", "draw", GetParam(), folder.path()}, folder / "log");
  }

  static Project sample(const std::string& name) { return loadProject(support::sourceFile("samples/" + name)).value(); }

  support::TempFolder folder;
  std::optional<EditorStage> stage;
  json scenes = json::array();
  std::vector<Expected> expected;
};

TEST_P(DrawnPixels, AreTheEditors) {
  stage.emplace();
  Project knight = sample("knight/knight.flipbook");
  addScenes(knight, PackOptions{});
  addScenes(knight, PackOptions{},
            {.wear = {{"hat", "wizard"}, {"weapon", "staff"}, {"cape", "green"}}, .dropsHeldClips = true});
  addScenes(knight, std::nullopt, {.wear = {{"hat", ""}, {"cape", ""}}, .dropsHeldClips = true});
  addScenes(sample("ball/ball.flipbook"), PackOptions{}, {.skin = "green"});
  addScenes(support::hardProject(folder / "art/hard.png"), PackOptions{.extrude = 1, .maxSize = 32});
  addScenes(support::projectOf(folder / "art/odd.png", support::lopsidedSheet(), {15, 15}, {"a=0-2", "b=5,4"}),
            std::nullopt);
  stage.reset();

  Bitmap empty(EditorStage::size);
  empty.fill(empty.bounds(), EditorStage::backdrop);
  const auto showsSomething = [&](const Expected& each) { return pixelsThatDiffer(each.picture, empty) > 0; };
  ASSERT_GT(std::ranges::count_if(expected, showsSomething), expected.size() * 9 / 10);

  ASSERT_TRUE(drawInEngine()) << support::readText(folder / "log");
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const Bitmap drawn = readImage(folder / GetParam() / fmt::format("{}.png", i)).value();
    ASSERT_EQ(drawn.size(), EditorStage::size);
    EXPECT_LE(pixelsThatDiffer(drawn, expected[i].picture), expected[i].slack)
        << scenes[i] << "\nsee " << saveSideBySide(expected[i].picture, drawn, fmt::format("{}-{}.png", GetParam(), i));
  }
}

INSTANTIATE_TEST_SUITE_P(In, DrawnPixels, testing::Values("godot", "phaser3", "phaser4", "pixi"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace fb
