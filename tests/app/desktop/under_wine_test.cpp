// What only flipbook.exe does. scripts/check-windows-editor runs these.
#include <gmock/gmock.h>

#include "app/desktop/real_window.hpp"
#include "model/part_art.hpp"
#include "storage/project_file.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

using support::asEditorSpells;
using support::RealWindow;
using testing::HasSubstr;

class UnderWine : public testing::Test {
 protected:
  void SetUp() override {
    if (!support::isUnderWine()) GTEST_SKIP() << "FLIPBOOK_EDITOR does not name flipbook.exe";
    std::filesystem::create_directories(project.parent_path());
    std::filesystem::copy(support::sourceFile("samples/platformer"), project.parent_path());
  }

  static void renameClip(RealWindow& window, const std::string& from, const std::string& to) {
    window.click("clip/" + from);
    window.key("F2");
    window.type(to);
    window.key("Return");
    window.landmark("clip/" + to);
  }

  bool hasRecoveryCopy() const {
    std::error_code notYet;
    const std::filesystem::directory_iterator slots(home / "AppData/Local/Flipbook/recovery", notYet);
    return slots != std::filesystem::directory_iterator() && exists(slots->path() / "work.flipbook");
  }

  void expectRecovered(const std::string& clip) const {
    RealWindow window({.home = home});
    window.click("button/Recover");
    window.landmark("clip/" + clip);
    window.key("ctrl+s");
    EXPECT_TRUE(RealWindow::waitUntil([&] { return loadProject(project)->findClip(clip) && !hasRecoveryCopy(); }));
  }

  support::TempFolder folder;
  Path home = folder / "home", project = folder / "英雄 и é" / "hero.flipbook";
};

TEST_F(UnderWine, UnsavedWorkComesBackAfterAKill) {
  {
    RealWindow window({.files = {project}, .home = home});
    renameClip(window, "run", "sprint");
    ASSERT_TRUE(RealWindow::waitUntil([&] { return hasRecoveryCopy(); }));
    window.kill();
  }
  EXPECT_THAT(support::readText(home / "AppData/Roaming/Flipbook/settings.json"), HasSubstr("英雄 и é"));
  expectRecovered("sprint");
}

TEST_F(UnderWine, LoggingOffKeepsUnsavedWorkAndTheWindowsSize) {
  {
    RealWindow window({.files = {project}, .home = home});
    renameClip(window, "run", "sprint");
    window.logOffFromWindows();
    ASSERT_TRUE(RealWindow::waitUntil([&] { return window.exitCode().has_value(); }));
  }
  EXPECT_THAT(support::readText(home / "AppData/Roaming/Flipbook/settings.json"), HasSubstr("1280"));
  expectRecovered("sprint");
}

TEST_F(UnderWine, TheDialogOpensSeveralFilesOrAWholeFolder) {
  support::writeSheet(folder / "strips/run.png", support::figureSheet(4, 1));
  support::writeSheet(folder / "strips/jump.png", support::figureSheet(3, 1));
  for (const char* frame : {"wave_1.png", "wave_2.png"})
    support::writeSheet(folder / "frames" / frame, support::figureSheet(1, 1));
  RealWindow window;
  window.key("ctrl+o");
  window.chooseFile(folder / "strips");
  window.useSystemDialog(R"("run.png" "jump.png")", {"Return"});
  window.key("ctrl+shift+o");
  window.useSystemDialog(asEditorSpells(folder / "frames"), {"Return", "alt+w"});
  window.landmark("clip/wave");
  window.key("ctrl+s");
  window.chooseFile(folder / "all");
  ASSERT_TRUE(RealWindow::waitUntil([&] { return exists(folder / "all.flipbook"); }));
  EXPECT_EQ(loadProject(folder / "all.flipbook")->sheets.size(), 3U);
}

TEST_F(UnderWine, ASampleIsSavedElsewhereAndOverAFileOnlyIfAgreed) {
  const Path taken = folder / "taken.flipbook";
  support::writeText(taken, "mine");
  RealWindow window;
  window.click("sample/Layers");
  window.key("ctrl+s");
  window.chooseFile(taken);
  ASSERT_TRUE(RealWindow::waitUntil([&] { return window.systemDialogs() == 2; }));
  EXPECT_EQ(support::readText(taken), "mine");
  window.useSystemDialog("", {"alt+y"});
  ASSERT_TRUE(RealWindow::waitUntil([&] { return loadProject(taken).has_value(); }));
  const Project saved = *loadProject(taken);
  EXPECT_EQ(saved.sheets.front()->image, folder / "body.png");
  EXPECT_THAT(partFiles(saved), testing::Contains(folder / "cape.png"));
  EXPECT_TRUE(RealWindow::waitUntil([&] { return window.title() == "taken – Flipbook"; })) << window.title();
}

TEST_F(UnderWine, AnExportsFileAndAGamesFolderAreBrowsedFor) {
  support::writeText(folder / "game/project.godot", "config_version=5\n");
  RealWindow window({.files = {project}});
  window.key("ctrl+shift+e");
  window.click("button/Browse…");
  window.chooseFile(folder / "chosen");
  EXPECT_TRUE(RealWindow::waitUntil([&] { return exists(folder / "chosen.json"); }));
  window.key("ctrl+shift+e");
  window.click("button/Export for Godot");
  window.click("button/Browse…");
  window.chooseFile(folder / "game");
  EXPECT_GT(window.landmark("game/plan").w, 0);
}

TEST_F(UnderWine, NamesInOtherScriptsHaveLettersOfTheirOwn) {
  // Without a font, each letter would be a question mark, and the two of a pair would look alike.
  const std::vector<std::pair<std::string, std::string>> pairs = {
      {"走る", "歩く"}, {"달리기", "구르기"}, {"бег", "шаг"}, {"跳跃", "攻击"}, {"ზე", "ხე"}};
  Project named = *loadProject(project);
  RealWindow window({.files = {project}});
  window.key("space");
  const auto picture = [&](std::size_t clip, const std::string& name) {
    named.clips[clip].edit().name = name;
    EXPECT_TRUE(saveProject(named, project));
    window.landmark("clip/" + name);
    window.click("clip/" + named.clips.front()->name);
    Rect label = window.landmark("clip/" + name);
    label.x += label.h;
    label.w /= 2;
    return encodePng(window.screenshot().cropped(label));
  };
  for (std::size_t clip = 1; const auto& [first, second] : pairs) {
    const std::string before = picture(clip, first);
    EXPECT_TRUE(picture(clip++, second) != before) << second;
  }
}

class AtScale : public UnderWine {
 protected:
  void expectScale(int dotsPerInch, Size screen, double scale) const {
    RealWindow window({.files = {project}, .screen = screen, .dotsPerInch = dotsPerInch});
    window.click("clip/attack");
    EXPECT_NEAR(window.landmark("menu/File").y, 5 * scale, 0.6);
    const Rect area = window.areaOnScreen();
    EXPECT_GE(area.w, 1024 * scale);
    EXPECT_GE(area.h, 600 * scale);
    EXPECT_TRUE(area.x >= 0 && area.y > 0 && area.x + area.w <= screen.w && area.y + area.h <= screen.h);
  }
};

TEST_F(AtScale, OneAndAHalf) { expectScale(144, {1920, 1080}, 1.5); }
TEST_F(AtScale, Two) { expectScale(192, {2560, 1440}, 2); }
TEST_F(AtScale, TwoOnAScreenTooSmallForIt) { expectScale(192, {1600, 900}, 1.375); }

}  // namespace
}  // namespace fb
