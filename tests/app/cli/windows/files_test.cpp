// The command line with the paths of Windows, and with files that other programs hold.
#include "platform/disk.hpp"
#include "support/test_cast.hpp"
#include "support/test_programs.hpp"
#include "support/windows/held_file.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class OnWindows : public support::Cast {
 protected:
  int exportBat() { return run({"export", at("art/bat.flipbook"), "-o", at("game/bat.json")}); }

  Project bat = make("art/bat", 1);
};

TEST_F(OnWindows, TheProgramTakesAndPrintsAnyScriptWithPlainLineEnds) {
  writeFile(folder / pathFromUtf8("勇者 😀.png"), readFile(at("art/bat.png")).value()).value();
  const auto printed = [&](std::vector<std::string> words) {
    words.insert(words.begin(), FLIPBOOK_CLI);
    EXPECT_EQ(support::exitCodeOf(words, folder / "log", folder.path()), 0);
    return support::readText(folder / "log");
  };
  printed({"new", "勇*.PNG", "--cell", "16x16", "-o", "ゆう.flipbook"});
  EXPECT_THAT(readFile(folder / pathFromUtf8("ゆう.flipbook")).value(), HasSubstr("\"勇者 😀.png\""));
  EXPECT_THAT(printed({"export", "ゆう.flipbook", "-o", "игра\\😀.json"}), testing::StartsWith("игра/😀.json\nигра/"));
}

TEST_F(OnWindows, APathIsStoredTheSameHoweverItIsTyped) {
  for (const std::string& sheet : {at("ART/BAT.PNG"), utf8Text(systemPath(at("art/bat.png")))}) {
    ASSERT_EQ(run({"new", sheet, "--cell", "16x16", "-o", at("new.flipbook")}), 0) << err;
    EXPECT_THAT(support::readText(folder / "new.flipbook"), HasSubstr("\"art/bat.png\""));
    disk::remove(folder / "new.flipbook").value();
  }
  EXPECT_EQ(run({"export", at("art/bat.flipbook"), at("Art/BAT.flipbook"), "-o", game}), 0) << err;
  EXPECT_EQ(out, "game/bat.json\ngame/bat.png\n");
}

TEST_F(OnWindows, ASheetOnAnotherDriveIsStoredWithItsDrive) {
  const std::string sheet = utf8(absolutePath(support::sourceFile("samples/ball/ball.png")));
  if (rootOf(realPath(sheet)) == rootOf(realPath(folder.path()))) GTEST_SKIP() << "the source is on the same drive";
  ASSERT_EQ(run({"new", sheet, "-o", at("ball.flipbook")}), 0) << err;
  const std::string text = support::readText(folder / "ball.flipbook");
  EXPECT_THAT(text, HasSubstr('"' + sheet + '"'));
  const Project ball = loadProject(folder / "ball.flipbook").value();
  EXPECT_EQ(projectToText(ball, folder / "ball.flipbook"), text);
  ASSERT_EQ(run({"export", at("ball.flipbook"), "-o", at("game/ball.json")}), 0) << err;
  EXPECT_TRUE(disk::isFile(folder / "game/ball.png"));
}

TEST_F(OnWindows, AFileOnAnUnpluggedDriveIsSaidToBeThere) {
  if (disk::isFolder("Q:/")) GTEST_SKIP() << "there is a drive Q";
  EXPECT_EQ(run({"new", "Q:/art/bat.png", "-o", at("new.flipbook")}), 1);
  EXPECT_THAT(err, HasSubstr("Q:/art/bat.png: no such file: Q:/ cannot be reached"));
}

TEST_F(OnWindows, ProjectsAndSheetsMayBeOnAShare) {
  const auto share = environmentVariable("FLIPBOOK_TEST_SHARE");
  if (!share) GTEST_SKIP() << "FLIPBOOK_TEST_SHARE names no share to write to";
  const std::string there = utf8(pathFromUtf8(*share) / folder.path().filename());
  writeFile(there + "/bat.png", readFile(at("art/bat.png")).value()).value();
  for (const std::string& project : {there + "/bat.flipbook", at("far.flipbook")}) {
    ASSERT_EQ(run({"new", there + "/bat.png", "--cell", "16x16", "-o", project}), 0) << err;
    EXPECT_EQ(run({"export", project, "-o", there + "/game/bat.json"}), 0) << err;
    EXPECT_THAT(out, testing::StartsWith(there + "/game/bat.json\n"));
  }
  EXPECT_THAT(readFile(there + "/bat.flipbook").value(), HasSubstr("\"bat.png\""));
  EXPECT_THAT(readFile(at("far.flipbook")).value(), HasSubstr('"' + there + "/bat.png\""));
  for (const std::string& made : {there + "/game", there}) {
    for (const disk::Entry& entry : disk::entries(made)) EXPECT_TRUE(disk::remove(entry.path));
    EXPECT_TRUE(disk::remove(made));
  }
}

TEST_F(OnWindows, AnExportWithOneHeldFileChangesNone) {
  ASSERT_EQ(exportBat(), 0);
  const auto before = gameFiles();
  repaint("art/bat", 2);
  const HeldFiles waitsOnce;
  for (const char* name : {"game/bat.png", "game/bat.json"}) {
    for (const DWORD sharing : {DWORD{FILE_SHARE_READ}, DWORD{0}}) {
      const Handle held = support::hold(at(name), sharing);
      EXPECT_EQ(exportBat(), 1);
      EXPECT_THAT(err, HasSubstr(std::string(name) + ": cannot be replaced: another program has it open"));
      EXPECT_EQ(gameFiles(), before);
    }
  }
  EXPECT_EQ(exportBat(), 0);
  EXPECT_TRUE(shows("bat", bat));
}

TEST_F(OnWindows, SomeOtherHeldFileDoesNotStopAnExport) {
  support::writeText(folder / "game/bat.psd", "art");
  const Handle held = support::hold(folder / "game/bat.psd", 0);
  EXPECT_EQ(exportBat(), 0) << err;
}

TEST_F(OnWindows, AWatchExportsWhenTheHeldFileIsFree) {
  ASSERT_EQ(exportBat(), 0);
  repaint("art/bat", 2);
  Handle held = support::hold(folder / "game/bat.png", FILE_SHARE_READ);
  host.wait = [&, pauses = 0](std::chrono::milliseconds) mutable {
    if (++pauses == 3) held.reset();
    return pauses < 8;
  };
  EXPECT_EQ(run({"export", at("art/bat.flipbook"), "-o", at("game/bat.json"), "--watch"}), 0);
  EXPECT_EQ(err,
            "game/bat.png: cannot be replaced: another program has it open\n"
            "watching 1 project; Ctrl+C stops\nwatching 1 project; Ctrl+C stops\n");
  EXPECT_TRUE(shows("bat", bat));
}

}  // namespace
}  // namespace fb
