// Exports play in the real engines as the runtime plays them: the same pixels in the middle of each frame, and the
// same end.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/cli.hpp"
#include "export/formats/formats.hpp"
#include "image/bitmap_transforms.hpp"
#include "storage/project_file.hpp"
#include "support/test_exports.hpp"

namespace fb {
namespace {

using nlohmann::json;

constexpr Rgba backdrop{0x20, 0x60, 0x40, 255};
constexpr double endSlack = 15;  // Milliseconds: the engines are stepped 5 at a time.

/// Engines round translucent pixels each in their own way.
int differingPixels(const Bitmap& shot, const Bitmap& stage) {
  int count = 0;
  for (std::size_t i = 0; i < stage.pixels().size(); ++i) {
    const Rgba got = shot.pixels()[i], ink = stage.pixels()[i];
    const auto differs = [&](std::uint8_t Rgba::* channel) {
      const int wanted = ((ink.*channel * ink.a) + (backdrop.*channel * (255 - ink.a))) / 255;
      return std::abs(got.*channel - wanted) > (ink.a == 0 || ink.a == 255 ? 0 : 2);
    };
    count += differs(&Rgba::r) || differs(&Rgba::g) || differs(&Rgba::b);
  }
  return count;
}

class Engines : public testing::Test {
 protected:
  struct Asked {
    std::string clip;
    bool mirrored = false;  ///< By the game, on top of what the clip does.
  };

  void SetUp() override {
    if (std::getenv("FLIPBOOK_ENGINES") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this";
  }

  /// Every clip of the hard project, and its hardest one mirrored too.
  void expectHardProjectPlays(const std::string& engine, const std::string& format, PackOptions pack = {}) {
    expectPlays(support::hardProject(folder / "art/hero.png"), engine, {.format = format, .pack = pack},
                {{"swing"}, {"idle"}, {support::oddName}, {"bounce"}, {"swing", true}});
  }

  /// A file of the corpus, made into a project by the command line.
  void expectCorpusFilePlays(const std::string& file) {
    std::istringstream in;
    std::ostringstream said;
    ASSERT_EQ(runCli({"new", support::sharedFile(file), "-o", folder / "hero.flipbook"}, in, said, said), 0)
        << said.str();
    const Project project = loadProject(folder / "hero.flipbook").value();
    std::vector<Asked> clips;
    for (std::size_t i = 0; i < std::min<std::size_t>(project.clips.size(), 4); ++i)
      clips.push_back({project.clips[i]->name});
    ASSERT_GT(clips.size(), 1U);
    expectPlays(project, "phaser4", {.format = "phaser"}, clips);
    expectPlays(project, "godot", {.format = "godot3"}, clips);
  }

  void expectPlays(const Project& project, const std::string& engine, ExportTarget target,
                   const std::vector<Asked>& clips) {
    const support::TempFolder game;
    target.file = game / ("hero" + std::string(findExportFormat(target.format)->extension));
    job.update({{"engine", engine},
                {"format", target.format},
                {"file", target.file.filename()},
                {"side", support::stageSide},
                {"background", "#206040"},
                {"images", json::array()},
                {"clips", json::array()}});
    const ExportReport report = exportProject(project, target).value();
    for (const Path& file : report.files) {
      if (file.extension() == ".png") job["images"].push_back(file.filename());
    }
    std::vector<std::vector<support::Moment>> previews;
    for (const auto& [name, mirrored] : clips) {
      previews.push_back(support::previewOf(project, name, 2));
      std::vector<double> times;
      for (support::Moment& moment : previews.back()) {
        times.push_back(moment.middle());
        mirror(moment.stage, mirrored, false);
      }
      job["clips"].push_back(
          {{"name", name}, {"mirrored", mirrored}, {"times", times}, {"until", endOf(previews.back()) + 50}});
    }
    support::writeText(game / "job.json", job.dump());
    ASSERT_TRUE(runEngine(engine, game.path())) << support::readText(game / "log");

    const json results = json::parse(support::readText(game / "result.json"));
    for (std::size_t i = 0; i < clips.size(); ++i) {
      SCOPED_TRACE(engine + " plays " + clips[i].clip + (clips[i].mirrored ? ", mirrored" : ""));
      for (std::size_t shot = 0; shot < previews[i].size(); ++shot) {
        const Bitmap picture = readImage(game / (std::to_string(i) + '_' + std::to_string(shot) + ".png")).value();
        ASSERT_EQ(picture.size(), previews[i][shot].stage.size());
        EXPECT_EQ(differingPixels(picture, previews[i][shot].stage), 0) << "at " << previews[i][shot].middle() << " ms";
      }
      const json& endedAt = results.at(i).at("endedAt");
      ASSERT_EQ(endedAt.is_null(), project.motionOf(*project.findClip(clips[i].clip)).repeat == 0);
      if (endedAt.is_null()) continue;
      EXPECT_NEAR(endedAt.get<double>(), endOf(previews[i]), endSlack);
    }
  }

  static double endOf(const std::vector<support::Moment>& moments) {
    return moments.back().start + moments.back().length;
  }

  static bool runGodot4(const Path& game, const std::vector<std::string>& arguments) {
    std::filesystem::copy(support::sourceFile("tests/engines/godot4"), game,
                          std::filesystem::copy_options::skip_existing | std::filesystem::copy_options::recursive);
    const support::TempFolder home;
    std::vector<std::string> words{"env", "HOME=" + home.path().string(), "xvfb-run", "-a", "timeout", "300"};
    words.insert(words.end(), {std::getenv("FLIPBOOK_GODOT4"), "--path", game, "--rendering-driver", "opengl3",
                               "--audio-driver", "Dummy", "--fixed-fps", "200"});
    words.insert(words.end(), arguments.begin(), arguments.end());
    return support::runProgram(words, game / "log");
  }

  /// A script error hangs Godot, hence the time limit.
  static bool runEngine(const std::string& engine, const Path& game) {
    const Path scripts = support::sourceFile("tests/engines");
    if (engine == "godot4") return runGodot4(game, {"--import", "--headless"}) && runGodot4(game, {"-s", "play.gd"});
    if (engine != "godot")
      return support::runProgram({"timeout", "120", "node", scripts / "play_in_browser.js", game}, game / "log");
    std::filesystem::copy(scripts / "godot", game);
    return support::runProgram(
        {"env", "XDG_DATA_HOME=" + game.string(), "xvfb-run", "-a", "timeout", "120", "godot3", "--path", game,
         "--video-driver", "GLES2", "--audio-driver", "Dummy", "--fixed-fps", "200", "-s", "play.gd"},
        game / "log");
  }

  support::TempFolder folder;
  json job = json::object();
};

constexpr PackOptions smallPages{.extrude = 1, .maxSize = 32};

TEST_F(Engines, Phaser3) { expectHardProjectPlays("phaser3", "phaser"); }
TEST_F(Engines, Phaser4FromSeveralPages) { expectHardProjectPlays("phaser4", "phaser", smallPages); }
TEST_F(Engines, Phaser3FromAsepriteJson) { expectHardProjectPlays("phaser3", "aseprite"); }
TEST_F(Engines, Phaser4FromAsepriteJson) { expectHardProjectPlays("phaser4", "aseprite"); }
TEST_F(Engines, PixiFromSeveralPages) { expectHardProjectPlays("pixi", "texturepacker", smallPages); }
TEST_F(Engines, Godot3FromSeveralPages) { expectHardProjectPlays("godot", "godot3", smallPages); }

TEST_F(Engines, ARealAsepriteFileInPhaserAndGodot) {
  SKIP_WITHOUT_SHARED("corpus");
  expectCorpusFilePlays("corpus/formats/aseprite/beetle-rgba-multi-layer.aseprite");
}

TEST_F(Engines, ARealSheetInPhaserAndGodot) {
  SKIP_WITHOUT_SHARED("corpus");
  expectCorpusFilePlays("corpus/sheets/browserquest/bat.png");
}

class Godot4 : public Engines {
 protected:
  void SetUp() override {
    if (std::getenv("FLIPBOOK_GODOT4") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this";
  }

  /// Returns what look.gd has found, and leaves its picture in `large.png`.
  json look() const {
    EXPECT_TRUE(runGodot4(game, {"--import", "--headless"}) && runGodot4(game, {"-s", "look.gd"}))
        << support::readText(game / "log");
    return json::parse(support::readText(game / "result.json"));
  }

  Path game = folder / "game";
};

TEST_F(Godot4, PlaysFromSeveralPages) { expectHardProjectPlays("godot4", "godot4", smallPages); }

TEST_F(Godot4, DrawsCellsOfOddSizeOnWholePixels) {
  const Project project = support::projectOf(folder / "hero.png", support::lopsidedSheet(), {15, 15}, {"a=0-2"});
  expectPlays(project, "godot4", {.format = "godot4"}, {{"a"}});
}

TEST_F(Godot4, EnlargesPixelArtCrisplyAndKeepsTheUidAndTheRecordThroughItsOwnSave) {
  Bitmap sheet = support::figureSheet(2, 1);
  const ExportTarget target{game / "hero.tres", "godot4", PackOptions{}};
  exportProject(support::projectOf(folder / "hero.png", sheet, {16, 16}, {"a=0,1"}), target).value();
  const json first = look();
  EXPECT_EQ(first.at("clipsFilter"), true);
  std::set<std::array<int, 3>> colours;
  const Bitmap large = readImage(game / "large.png").value();
  for (const Rgba pixel : large.pixels()) colours.insert({pixel.r, pixel.g, pixel.b});
  EXPECT_EQ(colours.size(), 3U) << "the backdrop and the figure's two, with nothing between";

  ASSERT_TRUE(runGodot4(game, {"--headless", "-s", "save.gd"})) << support::readText(game / "log");
  const std::string saved = support::readText(target.file);
  ASSERT_THAT(saved, testing::HasSubstr("path=\"res://hero.png\""));
  const std::string uid = look().at("uid");
  ASSERT_THAT(saved, testing::HasSubstr(uid));

  sheet.fill({1, 1, 3, 3}, {255, 0, 0, 255});
  const auto again = exportProject(support::projectOf(folder / "hero.png", sheet, {16, 16}, {"a=0,1"}), target).value();
  EXPECT_THAT(again.files, testing::ElementsAre(target.file, game / "hero.png"));
  std::filesystem::remove_all(game / ".godot");  // As in a fresh clone.
  EXPECT_EQ(look().at("uid"), uid);
}

TEST_F(Engines, ChromiumPlaysGifAndApng) {
  const Project project = support::hardProject(folder / "hero.png");
  for (const char* format : {"gif", "apng"}) {
    for (const auto& [clip, corner] :
         {std::pair<std::string, Point>("swing", {-11, -16}), {support::oddName, {-8, -16}}}) {
      job["corner"] = {corner.x, corner.y};
      expectPlays(project, "picture", {.format = format, .clip = project.findClip(clip)->id}, {{clip}});
    }
  }
}

}  // namespace
}  // namespace fb
