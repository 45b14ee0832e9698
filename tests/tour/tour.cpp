// Takes a picture of each workspace, tool, page, dialog, empty state and error. scripts/screenshots runs it.
#include "app/desktop/real_window.hpp"
#include "support/pixel_font.hpp"

namespace fb {
namespace {

using support::RealWindow;

std::string requiredVariable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr) throw std::runtime_error(fmt::format("{} is not set; see scripts/screenshots", name));
  return value;
}

/// Each stop is a run of the editor on a copy of the samples. It fails if something that it aims at is not on screen.
class Tour : public testing::Test {
 protected:
  Tour() { std::filesystem::copy(support::sourceFile("samples"), art, std::filesystem::copy_options::recursive); }

  void start(const std::string& file = "") {
    const std::string size = requiredVariable("FLIPBOOK_TOUR_SIZE");
    window.reset();
    window.emplace(support::WindowOptions{.files = file.empty() ? support::Words{} : support::Words{art / file},
                                          .window = {std::stoi(size), std::stoi(size.substr(size.find('x') + 1))}});
  }
  /// It pauses, so that the same frames show in each tour.
  void open(const std::string& file) {
    start(file);
    window->landmark("panel/clips");
    keys({"p", "Home"});
  }

  void keys(const support::Words& chords) {
    for (const std::string& chord : chords) window->key(chord);
  }
  void click(const std::string& landmark) { window->click(landmark); }
  void enter(const std::string& text) {
    window->type(text);
    window->key("Return");
  }
  void run(const std::string& commandTitle) {
    window->key("ctrl+p");
    enter(commandTitle);
  }

  /// Waits for the landmark, and takes the picture.
  void shoot(const std::string& name, const std::string& landmark = "menu/File") {
    window->landmark(landmark);
    window->moveTo({window->areaOnScreen().w / 2, window->areaOnScreen().h - 2});  // No tooltip is there.
    std::this_thread::sleep_for(std::chrono::milliseconds(700));  // Thumbnails and previews come from jobs.
    const std::string stop = lowerAscii(testing::UnitTest::GetInstance()->current_test_info()->name());
    window->saveScreenshot(Path(requiredVariable("FLIPBOOK_TOUR_FOLDER")) /
                           fmt::format("{}-{:02}-{}.png", stop, ++pictures_, name));
  }
  void shootAndClose(const std::string& name, const std::string& landmark = "dialog/box") {
    shoot(name, landmark);
    window->key("Escape");
  }

  support::TempFolder folder;
  Path art = folder / "art";
  std::optional<RealWindow> window;

 private:
  int pictures_ = 0;
};

TEST_F(Tour, Welcome) {
  std::ofstream(art / "broken.png") << "not a picture";
  std::ofstream(art / "broken.flipbook") << R"({"sheets": [)";
  start();
  shoot("first-screen", "sample/Platformer");
  keys({"F1"});
  shootAndClose("shortcuts");
  run("About Flipbook");
  shootAndClose("about");
  keys({"ctrl+o"});
  window->browseTo(art / "knight");
  shootAndClose("open", "file/body.png");
  for (const char* file : {"broken.png", "broken.flipbook"}) {
    keys({"ctrl+o"});
    window->chooseFile(art / file);
    shootAndClose("error", "button/OK");
  }
  for (const char* other : {"knight.flipbook", "torch.png"}) std::filesystem::remove(art / "knight" / other);
  keys({"ctrl+o"});
  window->browseTo(art / "knight");
  click("file/body.png");
  window->click("file/weapon_sword.png", "shift");
  click("button/Open");
  shoot("layers-question", "button/One layered character");
}

TEST_F(Tour, NewSheet) {
  std::filesystem::remove(art / "platformer/hero.flipbook");
  open("platformer/hero.png");
  shoot("proposed-clips");
  run("Do not propose clips");
  shoot("no-clips");
  keys({"Tab"});
  shoot("no-states");
  keys({"Tab"});
  click("button/More tools");
  shootAndClose("more-tools", "item/Detect cells in a region");
  for (const auto& [tool, chord] :
       {std::pair("grid", "g"), {"background", "i"}, {"free-cells", "c"}, {"region", "d"}}) {
    keys({chord});
    shoot(std::string("tool-") + tool);
  }
  keys({"v"});
  click("row/0");
  window->click("row/1", "shift");
  shoot("picked-cells");
  keys({"t"});
  shootAndClose("directions");
  keys({"Escape"});
  click("row/1");
  keys({"n"});
  shoot("naming");
  enter("run");
  shoot("first-clip");
  keys({"ctrl+w"});
  shoot("save-question", "button/Save");
}

TEST_F(Tour, MessySheet) {
  const Bitmap hero = readImage(art / "platformer/hero.png").value();
  Bitmap sheet({420, 240});
  sheet.fill({0, 0, 420, 22}, {245, 190, 90, 255});
  support::writeInPixels(sheet, "the fox", {8, 6}, {60, 30, 0, 255}, 2);
  for (const auto& [row, caption] : {std::pair(0, "idle"), {1, "run"}, {4, "attack"}}) {
    const int top = 34 + (std::min(row, 2) * 68);
    support::writeInPixels(sheet, caption, {6, top}, {0, 0, 0, 255}, 2);
    for (int y = 0; y < 48; ++y) {
      for (int x = 0; x < 6 * 48; ++x)
        sheet.at(x + (x / 48 * (5 + row)) + 8, top + 12 + y) = hero.at(x, (row * 48) + y);
    }
  }
  ASSERT_TRUE(writeFile(art / "messy.png", encodePng(sheet)));
  open("messy.png");
  shoot("as-opened");
  for (const auto& [tool, chord] : {std::pair("cut", "shift+s"), {"merge", "shift+j"}, {"set-aside", "shift+a"}}) {
    keys({chord});
    shoot(std::string("tool-") + tool);
  }
  window->click(window->at("sheet/image", 0.5, 0.04));
  shoot("banner-set-aside");
  keys({"v"});
  window->click(window->at("sheet/image", 0.075, 0.33));
  keys({"2"});
  shoot("split");
  keys({"shift+d"});
  shoot("replace-question", "button/Keep my cells");
}

TEST_F(Tour, Animate) {
  open("platformer/hero.flipbook");
  click("clip/attack");
  shoot("clip");
  click("frame/2");
  shoot("frame");
  run("Add a value");
  enter("damage");
  enter("3");
  shoot("value");
  for (const char* lane : {"hit", "hand", "swing"}) {
    window->click(Point{window->at("frame/2").x, window->at(std::string("lane/") + lane).y});
    shoot(std::string("mark-") + lane);
  }
  keys({"ctrl+shift+a"});
  shoot("several-clips");
  click("clip/run");
  run("Travel by the root motion");
  keys({"o"});
  shoot("travelling");
  run("Drag the frames over the ground");
  shoot("steps");
  run("New skin by swapping colours");
  click("button/Sheet");
  shoot("skin");
  for (const char* menu : {"File", "Edit", "Sheet", "Clip", "Frame", "States", "View", "Help"}) {
    click(std::string("menu/") + menu);
    shootAndClose("menu-" + lowerAscii(menu), "menu/File");
  }
  click("field/filter");
  enter("swim");
  shoot("no-match");
  keys({"ctrl+h"});
  shootAndClose("history");
  keys({"ctrl+p"});
  shootAndClose("palette");
}

TEST_F(Tour, States) {
  open("platformer/hero.flipbook");
  keys({"Tab", "p"});
  shoot("platformer", "playing/idle");
  keys({"p"});
  click("state/attack");
  shoot("state");
  window->drag(window->at("state/idle"), window->at("state/run"));
  shoot("transition");
  keys({"F7"});
  shoot("warnings");
  for (const auto& [sample, file] :
       {std::pair("top-down", "topdown/ranger.flipbook"), {"ball", "ball/ball.flipbook"}}) {
    open(file);
    keys({"Tab"});
    shoot(sample, "playground/scene");
  }
}

TEST_F(Tour, Layers) {
  open("knight/knight.flipbook");
  shoot("outfit");
  click("command/view.allDirections");
  shoot("all-directions");
  click("command/part.colours");
  shootAndClose("colours", "menu/File");
  click("menu/Layers");
  shootAndClose("menu", "menu/File");
  click("command/parts.find");
  shootAndClose("find-a-part");
  keys({"Tab"});
  shoot("states", "playground/scene");
}

TEST_F(Tour, Export) {
  std::filesystem::create_directories(art / "my game");
  std::ofstream(art / "my game/project.godot") << "config_version=5\n";
  open("platformer/hero.flipbook");
  keys({"ctrl+shift+e"});
  shootAndClose("formats", "export/result");
  for (const char* engine : {"the web", "Unity", "Godot"}) {
    run(std::string("Export for ") + engine);
    shoot(lowerAscii(std::string(engine).substr(std::string(engine).rfind(' ') + 1)), "dialog/box");
    if (std::string_view(engine) != "Godot") keys({"Escape"});
  }
  window->type(support::asEditorSpells(art / "my game"));
  shoot("godot-game", "game/plan");
  keys({"Return"});
  shoot("godot-done", "game/lines");
}

TEST_F(Tour, Trouble) {
  const Path image = art / "platformer/hero.png";
  open("platformer/hero.flipbook");
  const Bitmap hero = readImage(image).value();
  Bitmap revised({hero.width(), hero.height() + 48});
  for (int y = 0; y < hero.height(); ++y) {
    for (int x = 0; x < hero.width(); ++x) revised.at(x, y + 48) = hero.at(x, y);
  }
  ASSERT_TRUE(writeFile(image, encodePng(revised)));
  shootAndClose("revised-art", "dialog/revision");

  std::filesystem::remove(art / "topdown/ranger.png");
  start("topdown/ranger.flipbook");
  shootAndClose("missing-image");
  keys({"F7"});
  shoot("missing-image-warning");
}

}  // namespace
}  // namespace fb
