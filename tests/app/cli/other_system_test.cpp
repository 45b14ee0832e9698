// Projects that were made on another system.
#include "cli/input_paths.hpp"
#include "platform/disk.hpp"
#include "revision/relink.hpp"
#include "support/test_cast.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class FromWindows : public support::Cast {
 protected:
  /// Returns the project's new text.
  std::string store(const std::string& from, const std::string& to) const {
    std::string text = support::readText(file);
    text.replace(text.find(from), from.size(), to);
    support::writeText(file, text);
    return text;
  }

  Project bat = make("art/bat", 1);
  std::string file = at("art/bat.flipbook");
};

TEST_F(FromWindows, ASheetIsFoundInAnyCaseAndStoredAsOnTheDisk) {
  store("\"bat.png\"", "\"../ART/Bat.PNG\"");
  ASSERT_EQ(run({"export", file, "-o", at("game/bat.json")}), 0) << err;
  EXPECT_TRUE(shows("bat", bat));
  if (!hasWindowsPaths && support::ignoresCase(folder.path())) return;  // On macOS the stored name finds the file.
  EXPECT_THAT(projectToText(loadProject(file).value(), file), HasSubstr("\"bat.png\""));
}

TEST_F(FromWindows, TwoSheetsThatFitInAnyCaseAreBothNamed) {
  if (support::ignoresCase(folder.path())) GTEST_SKIP() << "here they are one file";
  repaint("art/Bat", 2);
  EXPECT_EQ(loadProject(file).value().sheets.front()->image, folder / "art/bat.png");
  store("bat.png", "BAT.png");
  EXPECT_EQ(run({"export", file, "-o", at("game/bat.json")}), 1);
  EXPECT_THAT(err, HasSubstr("art/BAT.png: no such file, and both Bat.png and bat.png differ from it only in case"));
}

TEST_F(FromWindows, APathOnAnotherDriveSurvivesASaveAndCanBeLocated) {
  if (hasWindowsPaths) GTEST_SKIP() << "this is for the systems without drives";
  for (const std::string stored : {"D:/art/bat.png", "//studio/art/bat.png"}) {
    save(bat, "art/bat");
    const std::string text = store("bat.png", stored);
    const Project project = loadProject(file).value();
    EXPECT_EQ(projectToText(project, file), text);
    EXPECT_THAT(projectToText(project, at("copy.flipbook")), HasSubstr('"' + stored));
    EXPECT_EQ(run({"export", file, "-o", at("game/bat.json")}), 1);
    EXPECT_THAT(err, HasSubstr(stored + ": no such file: this is a path of Windows"));
    EXPECT_EQ(missingFiles(*project.sheets.front()).size(), 1U);
    EXPECT_TRUE(reloadSheet(relocated(*project.sheets.front(), at("art/bat.png")).value()));
  }
}

TEST_F(FromWindows, AnExportToAnotherDriveMakesNoFolderOfThatName) {
  if (hasWindowsPaths) GTEST_SKIP() << "this is for the systems without drives";
  bat.exports = {{.file = at("art/bat.json")}};
  save(bat, "art/bat");
  store("bat.json", "D:/game/bat.json");
  EXPECT_EQ(run({"export", file}), 1);
  EXPECT_THAT(err, HasSubstr("D:/game/bat.json: is a path of Windows"));
  EXPECT_FALSE(disk::exists("D:") || disk::exists(at("art/D:")));
}

TEST(Wildcards, MatchNamesOfFilesAndFoldersInAnyCase) {
  const support::TempFolder folder;
  for (const char* name : {"run/a.png.bak", "run/a.png", "run/勇.PNG", "run/ab.png", "run/.c.png", "rest/a.png", "r"})
    writeFile(folder / pathFromUtf8(name), "").value();
  const auto matches = [&](const char* pattern) {
    std::string names;
    for (const Path& path : pathsMatching(folder / pattern)) names += utf8(relativePath(path, folder.path())) + ' ';
    return names;
  };
  EXPECT_EQ(matches("run/*.png"), "run/a.png run/ab.png run/勇.PNG ");
  EXPECT_EQ(matches("run/?.png"), "run/a.png run/勇.PNG ");
  EXPECT_EQ(matches("run/*a*a*"), "run/a.png.bak ");
  EXPECT_EQ(matches("R*/a.png"), "rest/a.png run/a.png ");
  EXPECT_EQ(matches("run/*.gif"), "");
}

}  // namespace
}  // namespace fb
