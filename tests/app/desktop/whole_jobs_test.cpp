// An artist's jobs from a fresh start, on real sheets, with mouse and keyboard alone. Their actions are counted.
#include <flipbook/flipbook.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "app/desktop/real_window.hpp"
#include "cli/cli.hpp"
#include "storage/project_file.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

using nlohmann::json;
using support::RealWindow;

class WholeJob : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_SHARED("corpus"); }

  void open(const std::string& sheet, int sheetColumns, int sheetRows) {
    std::filesystem::copy_file(support::sharedFile("corpus/sheets/" + sheet), image);
    columns = sheetColumns;
    rows = sheetRows;
    window.emplace();
    window->key("ctrl+o");
    window->chooseFile(image);
  }

  void enter(const std::string& text) {
    window->type(text);
    window->key("Return");
  }

  Point cell(int number) {
    return window->at("sheet/image", ((number % columns) + 0.5) / columns,
                      (std::floor(1.0 * number / columns) + 0.5) / rows);
  }

  void makeClip(const std::string& name, int first, int last) {
    window->click(cell(first));
    window->click(cell(last), "shift");
    window->key("n");
    enter(name);
  }

  void drawBoxOnThreeFrames(const std::string& clip) {
    window->click("clip/" + clip);
    window->click("frame/1");
    window->click("frame/3", "shift");
    window->key("b");
    window->drag(window->at("preview/pose", 0.625, 0.375), window->at("preview/pose", 0.875, 0.75));
  }

  void addEvent(const std::string& name) {
    window->key("e");
    enter(name);
  }

  void awaitState(const std::string& state) { window->landmark("playing/" + state); }

  void exportToGame() {
    window->key("ctrl+e");
    window->key("Return");
    ASSERT_TRUE(RealWindow::waitUntil([&] { return exists(descriptor); }));
  }

  std::vector<json> played(const std::vector<json>& script) const {
    std::stringstream in, out;
    for (const json& line : script) in << line << '\n';
    EXPECT_EQ(runCli({"play", descriptor}, in, out, std::cerr), 0);
    std::vector<json> lines;
    for (std::string line; std::getline(out, line);) lines.push_back(json::parse(line));
    return lines;
  }

  /// Each frame of the export: its clip, time, place and pixels.
  std::vector<std::string> exportedFrames() const {
    const flipbook::Loaded loaded = flipbook::load(descriptor);
    const Bitmap pixels = readImage(folder / loaded->images.at(0).file).value();
    std::vector<std::string> frames;
    for (const flipbook::Clip& clip : loaded->clips) {
      for (int i = 0; i < std::ssize(clip.frames); ++i) {
        const flipbook::Pose pose = flipbook::poseOf(*loaded, loaded->findClip(clip.name), i);
        frames.push_back(fmt::format("{} {} {} {} {}", clip.name, clip.frames[i].duration.count(), pose.dest.x,
                                     pose.dest.y, std::hash<std::string>()(encodePng(pixels.cropped(pose.rect)))));
      }
    }
    return frames;
  }

  void makeTopDownCharacter() {
    open("lpc/orc.png", 13, 21);
    window->key("Return");  // The layout is known, so its clips come named.
    window->click("button/States");
    window->click("button/Top-down");
    window->hold("Left");
    awaitState("walk");
    window->letGo("Left");
    awaitState("idle");
  }

  void expectActionsUnder(int limit, int since = 0) {
    std::cout << window->actions() - since << " actions\n";
    EXPECT_LT(window->actions() - since, limit);
  }

  support::TempFolder folder;
  Path image = folder / "hero.png", descriptor = folder / "hero.json";
  int columns = 0, rows = 0;
  std::optional<RealWindow> window;
};

TEST_F(WholeJob, APlatformerHeroTakesFortyActionsAtMost) {
  open("godot-demos/platformer-robot.png", 8, 8);
  int next = -1;
  for (const auto& [name, first, last] : {std::tuple("run", 0, 9),
                                          {"shoot", 10, 15},
                                          {"kick", 20, 23},
                                          {"idle", 30, 41},
                                          {"hurt", 42, 44},
                                          {"jump", 45, 46},
                                          {"fall", 47, 48},
                                          {"die", 49, 50}}) {
    if (first != std::exchange(next, last + 1)) window->click(cell(first));
    window->click(cell(last), "shift");
    window->key("n");
    window->type(name);
  }
  window->key("Return");
  window->landmark("offer/marks");
  window->key("Return");
  window->click("button/States");
  window->click("button/Platformer");
  window->hold("Right");
  awaitState("run");
  window->letGo("Right");
  awaitState("idle");
  window->key("space");
  for (const char* state : {"jump", "fall", "idle"}) awaitState(state);
  window->key("j");
  awaitState("shoot");
  exportToGame();
  expectActionsUnder(41);

  const flipbook::Loaded hero = flipbook::load(descriptor);
  std::set<std::string> marks;
  for (const flipbook::Clip& clip : hero->clips) {
    for (const flipbook::Frame& frame : clip.frames) {
      for (const flipbook::Box& box : frame.boxes) marks.insert(clip.name + " " + box.name);
      for (const std::string& event : frame.events) marks.insert(clip.name + " " + event);
    }
  }
  EXPECT_EQ(hero->clips.size(), 8U);
  EXPECT_EQ(std::ranges::count(hero->clips, 1, &flipbook::Clip::repeat), 5);
  EXPECT_THAT(marks, testing::IsSupersetOf({"idle hurt", "run hurt", "run step", "shoot hit", "shoot strike",
                                            "kick hit", "kick strike"}));

  std::vector<json> script;
  for (const json& change : {json{{"speed", 400}}, json{{"speed", 0}}, json{{"onGround", false}, {"vy", -1100}},
                             json{{"vy", 50}}, json{{"onGround", true}}}) {
    script.insert(script.end(), {{{"set", change}}, {{"advance", 100}}});
  }
  script.insert(script.end(), {{{"fire", "shoot"}}, {{"advance", 100}}});
  std::vector<std::string> states;
  for (const json& line : played(script)) states.push_back(line["state"]);
  EXPECT_THAT(states, testing::ElementsAre("run", "idle", "jump", "fall", "idle", "shoot"));
}

TEST_F(WholeJob, ATopDownCharacterTakesEightAtMost) {
  makeTopDownCharacter();
  expectActionsUnder(9);
  exportToGame();
  EXPECT_GE(exportedFrames().size(), 120U);
  const json walking = played({{{"set", {{"speed", 100}}}}, {{"face", {-1, 0}}}, {{"advance", 0}}}).at(0);
  EXPECT_EQ(walking["clip"], "walk_left");
  EXPECT_EQ(walking["rect"], (json{64, 9 * 64, 64, 64}));
}

TEST_F(WholeJob, ItsSheetComesBackWiderWithAFrameInsertedAndTakesTwo) {
  makeTopDownCharacter();
  exportToGame();
  const std::vector<std::string> before = exportedFrames();
  std::filesystem::remove(descriptor);
  const int actions = window->actions();

  const Bitmap old = readImage(image).value();
  Bitmap revised = old.cropped({0, 0, old.width() + 64, old.height()});
  revised.paste(old, {2 * 64, 17 * 64, 11 * 64, 64}, {3 * 64, 17 * 64});
  revised.fill({(2 * 64) + 20, (17 * 64) + 10, 24, 40}, {200, 40, 40, 255});
  std::filesystem::remove(image);
  support::writeSheet(image, revised);
  window->landmark("dialog/revision");
  window->key("Return");
  window->key("ctrl+e");
  ASSERT_TRUE(RealWindow::waitUntil([&] { return exists(descriptor); }));
  expectActionsUnder(3, actions);
  EXPECT_EQ(exportedFrames(), before);
}

TEST_F(WholeJob, MarksStayOnTheirFramesAndShowAsExportedFacingBothWays) {
  open("godot-demos/platformer-robot.png", 8, 8);
  makeClip("attack_right", 10, 15);
  drawBoxOnThreeFrames("attack_right");
  window->key("h");
  window->click(window->at("preview/pose", 0.75, 0.25));
  addEvent("bang");
  window->click("frame/0");
  window->key("ctrl+d");
  window->key("m");
  exportToGame();

  for (const auto& [clip, left] : {std::pair<std::string, int>("attack_right", 8), {"attack_left", -24}}) {
    const std::vector<json> lines = played({{{"play", clip}}, {{"advance", 150}}, {{"advance", 100}}});
    EXPECT_FALSE(lines[0].contains("boxes"));
    EXPECT_EQ(lines[1]["events"], json{"bang"});
    EXPECT_THAT(lines[1]["boxes"].dump(), testing::HasSubstr(fmt::format("[{},-40,16,24]", left)));
    EXPECT_THAT(lines[1]["points"].dump(), testing::HasSubstr(left > 0 ? "[16,-48]" : "[-16,-48]"));

    window->click("clip/" + clip);
    window->click("frame/2");
    const Rect pose = window->landmark("preview/pose"), box = window->landmark("box/hit");
    EXPECT_NEAR((box.x - pose.x) * 64.0 / pose.w, 32 + left, 0.5) << clip;
    EXPECT_NEAR((box.y - pose.y) * 64.0 / pose.h, 64 - 40, 0.5) << clip;
  }
}

TEST_F(WholeJob, AnAsepriteFileGoesToPhaserAndGodotAsByTheCommandLine) {
  const Path source = folder / "hero.aseprite";
  std::filesystem::copy_file(support::sharedFile("corpus/formats/aseprite/beetle-rgba-multi-layer.aseprite"), source);
  window.emplace(support::WindowOptions{.files = {source}});
  window->click("button/Flatten");
  std::stringstream said;
  ASSERT_EQ(runCli({"new", source, "-o", folder / "hero.flipbook"}, said, said, said), 0);
  for (const auto& [format, name] :
       {std::pair<std::string, std::string>("phaser", "hero.json"), {"godot3", "hero.tres"}}) {
    window->key("ctrl+shift+e");
    window->click("format/" + format);
    enter(support::asEditorSpells(folder / "editor" / name));
    ASSERT_TRUE(RealWindow::waitUntil([&] { return exists(folder / "editor" / name); }));
    ASSERT_EQ(runCli({"export", folder / "hero.flipbook", "-o", folder / "cli" / name, "--format", format, "--pack"},
                     said, said, said),
              0);
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder / "cli")) {
    EXPECT_TRUE(support::readText(entry) == support::readText(folder / "editor" / entry.path().filename())) << entry;
  }
}

}  // namespace
}  // namespace fb
