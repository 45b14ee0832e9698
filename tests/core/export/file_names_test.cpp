// The names of exported files, which are the same on every system.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "base/text.hpp"
#include "core/export/ownership_fixture.hpp"
#include "export/ownership/file_names.hpp"
#include "export/shared_export.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// By the rules of Windows, sharing no code with the product.
bool everySystemTakes(const std::string& name) {
  static const std::regex refused(R"([<>:"/\\|?*]|[. ]$|^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$))",
                                  std::regex::icase);
  return !std::regex_search(name, refused) && name.size() <= 255 && validUtf8(name) == name;
}

TEST(FileNames, ThatEverySystemStoresStayAsTheyAre) {
  for (const std::string name : {"hero.png", "console.png", "con_run_000.png", "hero.con.png", "com10.png", "lpt.png",
                                 "a#b 100%.json", "x..png", "x .png", ".png", "跑.png"})
    EXPECT_EQ(storableName(name), name);
  EXPECT_EQ(storableName(std::string(251, 'x') + ".png").size(), 255U);
}

TEST(FileNames, OfDevicesAndWithRefusedCharactersChange) {
  EXPECT_EQ(storableName("con.json"), "con_.json");
  EXPECT_EQ(storableName("Aux.skin-red.png"), "Aux_.skin-red.png");
  EXPECT_EQ(storableName("NUL .png"), "NUL _.png");
  EXPECT_EQ(storableName("COM1.png"), "COM1_.png");
  EXPECT_EQ(storableName("lpt².png"), "lpt²_.png");
  EXPECT_EQ(storableName("conout$.png"), "conout$_.png");
  EXPECT_EQ(storableName("a:b?\t.png"), "a_b__.png");
  for (const char* name : {"prn.png", "sheet.png.", "sheet.png ", "a#b.png"})
    EXPECT_FALSE(isPortableName(name)) << name;
}

TEST(FileNames, ThatAreTooLongKeepBothEndsAndWholeCharacters) {
  std::string middle;
  for (int i = 0; i < 100; ++i) middle += "跑";
  for (const std::string start : {"a", "ab", "abc"}) {
    const std::string name = storableName(fmt::format("{0}{1}{0}_007.png", start, middle));
    EXPECT_TRUE(everySystemTakes(name)) << name;
    EXPECT_TRUE(name.starts_with(start + "跑") && name.ends_with("跑" + start + "_007.png")) << name;
  }
}

TEST(FileNames, FoldInEveryScript) {
  EXPECT_EQ(foldedCase("RUN É Ÿ Ș Ư Ấ Ə Ά Σ Ж Ґ Ա Ａ Ⅷ Ⱥ 跑"), "run é ÿ ș ư ấ ə ά σ ж ґ ա ａ ⅷ ⱥ 跑");
  EXPECT_EQ(foldedCase("ΟΔΟΣ"), foldedCase("οδος"));
  EXPECT_EQ(foldedCase("H\xC4ST\xC3"), "h\xC4st\xC3");
}

TEST_P(OwnershipInEachFormat, GivesAnyNameFilesThatEverySystemTakes) {
  const std::string longName(300, 'w');
  const std::vector<std::string> names{"con", "aux.png", "COM1", "a:b", "a?b", "x.",     "x ",          "Run",
                                       "run", "É",       "é",    "Ấ",   "ấ",   longName, longName + "2"};
  Project project = character("art/sheet.png", 0, {});
  for (std::size_t i = 0; i < names.size(); ++i) {
    const CellRef cell{project.sheets[0]->id, {static_cast<int>(i % 4), 0}};
    addClip(project, names[i], {&cell, 1});
    if (i % 3 != 2)
      project.skins.push_back({names[i], {}, {{{255, 255, 255, 255}, {static_cast<std::uint8_t>(i), 0, 9, 255}}}});
  }
  for (const std::string& stem : {std::string("hero"), std::string(240, 'h')}) {
    fillFolder(game, {});
    const std::vector<Path> files = exportTo(project, stem).files;
    std::set<std::string> distinct;
    for (const Path& file : files) {
      EXPECT_TRUE(everySystemTakes(utf8(file.filename()))) << file;
      distinct.insert(foldedCase(utf8(file.filename())));
    }
    EXPECT_EQ(distinct.size(), files.size());
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(game), {}), std::ssize(files));
    EXPECT_EQ(exportTo(project, stem).files, files);
    if (format == "flipbook" || stem != "hero") continue;
    const auto clips = readExport(format, files);
    for (const std::string& name : names)
      EXPECT_TRUE(support::samePixels(clips.at(name).at(0), support::previewOf(project, name).at(0).stage)) << name;
  }
}

TEST_F(Ownership, AnAtlasMayBeNamedAfterADevice) {
  SharedExport shared{"con"};
  shared.characters.push_back({"bat", character("art/bat.png", 0), {game / "bat.json", "flipbook", PackOptions{}}});
  exportShared(shared).value();
  EXPECT_THAT(namesIn(game), ElementsAre("bat.json", "con_.png"));
  EXPECT_EQ(imageOf("bat.json"), "con_.png");
}

TEST_P(OwnershipInEachFormat, FollowsAClipWhoseNameChangesOnlyInCase) {
  // With the same art, the files' bytes are on disk already. With other art, they pass through interim files.
  for (const int look : {0, 1}) {
    fillFolder(game, {});
    exportTo(character("art/sheet.png", look, {"run=0-2", "é=3"}));
    const std::vector<std::string> fresh = namesIn(game);
    fillFolder(game, {});
    exportTo(character("art/sheet.png", 0, {"Run=0-2", "É=3"}));
    const ExportReport report =
        exportTo(character("art/sheet.png", look, {"run=0-2", "é=3"}), "hero", {.sparesEqualMain = true});
    EXPECT_THAT(report.notes, testing::Not(Contains(HasSubstr("left alone"))));
    EXPECT_EQ(namesIn(game), fresh);
  }
}

TEST_P(OwnershipInEachFormat, FollowsAMainFileWhoseNameChangesOnlyInCase) {
  if (!support::ignoresCase(game)) GTEST_SKIP() << "here, the two names are two exports";
  const std::string main = utf8(exportTo(character("art/sheet.png", 1), "Hero").files.front().filename());
  // The main file is replaced in one step, in which some file systems keep the old spelling.
  const auto names = [&] {
    std::set<std::string> all;
    for (const std::string& name : namesIn(game))
      all.insert(lowerAscii(name).starts_with(lowerAscii(main)) ? lowerAscii(name) : name);
    return all;
  };
  const std::set<std::string> fresh = names();
  fillFolder(game, {});
  exportTo(character("art/sheet.png", 0, {"run=0-2", "hit=3", "die=1"}), "hero");
  EXPECT_THAT(exportTo(character("art/sheet.png", 1), "Hero").notes, testing::Not(Contains(HasSubstr("left alone"))));
  EXPECT_EQ(names(), fresh);
}

TEST_F(Ownership, AFileThatGitLeftInItsOldCaseIsStillItsOwn) {
  exportProject(character("art/sheet.png", 0), {game / "hero.json"}).value();
  FolderContents clone = contentsOf(game);
  clone["Sheet.png"] = clone.extract("sheet.png").mapped();
  fillFolder(game, clone);
  exportProject(character("art/sheet.png", 1), {game / "hero.json"}).value();
  EXPECT_THAT(namesIn(game), ElementsAre("hero.json", "sheet.png"));
}

TEST_F(Ownership, AUnityClipKeepsItsGuidWhenItsNameChangesOnlyInCase) {
  const auto guidOf = [&](const std::string& clip) {
    exportProject(character("art/sheet.png", 0, {clip + "=0-2"}), {game / "hero.png", "unity"}).value();
    const std::string meta = support::readText(game / ("hero_" + clip + ".anim.meta"));
    return meta.substr(meta.find("guid: "), 38);
  };
  const std::string before = guidOf("Run");
  EXPECT_EQ(guidOf("run"), before);
}

class OwnershipWithoutCase : public Ownership {
 protected:
  void SetUp() override {
    if (!support::ignoresCase(game)) GTEST_SKIP() << "this file system heeds case";
  }

  static std::string refusal(const Project& project, const ExportTarget& target) {
    const auto report = exportProject(project, target);
    return report ? "" : report.error().cause;
  }
};

TEST_F(OwnershipWithoutCase, ArtIsNotReplacedUnderAnotherSpelling) {
  const Project lying = character("game/häst.png", 0);
  saveProject(lying, game / "other.flipbook").value();
  const FolderContents before = contentsOf(game);
  for (const Path& file : {game / "HÄST.png", folder / "GAME/Häst.png"}) {
    EXPECT_THAT(refusal(lying, {file, "sheet"}), HasSubstr("is one of the project's images"));
    EXPECT_THAT(refusal(character("art/sheet.png", 1), {file, "sheet"}), HasSubstr("is art of other.flipbook"));
  }
  EXPECT_TRUE(contentsOf(game) == before);
}

TEST_F(OwnershipWithoutCase, ASheetThatIsUsedAsItLiesIsNamedAsOnDisk) {
  Project project = character("game/sheet.png", 0);
  project.sheets[0].edit().image = game / "SHEET.png";
  exportProject(project, {game / "hero.json"}).value();
  EXPECT_THAT(namesIn(game), ElementsAre("hero.json", "sheet.png"));
  EXPECT_EQ(imageOf("hero.json"), "sheet.png");
}

TEST_F(OwnershipWithoutCase, OneRememberedExportDoesNotReplaceAnother) {
  Project project = character("art/sheet.png", 0);
  project.exports = {{.file = game / "Run.gif", .format = "gif", .clip = project.findClip("run")->id},
                     {.file = game / "run.gif", .format = "gif", .clip = project.findClip("hit")->id}};
  EXPECT_EQ(refusal(project, project.exports[0]), "");
  const FolderContents before = contentsOf(game);
  EXPECT_THAT(refusal(project, project.exports[1]), HasSubstr("differs only in case from Run.gif"));
  EXPECT_TRUE(contentsOf(game) == before);
}

}  // namespace
}  // namespace fb
