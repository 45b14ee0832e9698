// `export` and `check` of several projects, or of a folder.
#include "base/json/json_text.hpp"
#include "support/test_cast.hpp"

namespace fb {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using ManyProjects = support::Cast;

TEST_F(ManyProjects, AreFoundOnceEachAndInOrder) {
  for (const char* name :
       {"art/imp10", "art/imp2", "art/cave/häst 2.v1", "art/.old/bat", "art/._bat", "far/orc", "stray"})
    make(name, 1);
  std::filesystem::rename(at("art/imp2.flipbook"), at("art/imp2.FLIPBOOK"));
  const std::vector<std::string> command{"export",   art,  at("art/cave/../imp10.flipbook"), "-o", game,
                                         "--format", "gif"};
  ASSERT_EQ(run(command), 0) << err;
  EXPECT_EQ(out, "game/häst 2.v1.gif\ngame/imp2.gif\ngame/imp10.gif\n");

  SKIP_WITHOUT_LINKS();
  const auto native = [](Path path) { return path.make_preferred(); };
  std::filesystem::create_directory_symlink(native("../.."), at("art/cave/up"));
  std::filesystem::create_directory_symlink(native("../far"), at("art/linked"));
  std::filesystem::create_directory_symlink(native("../art"), at("far/back"));
  std::filesystem::create_symlink("imp10.flipbook", at("art/alias.flipbook"));
  ASSERT_EQ(run(command), 0) << err;
  EXPECT_EQ(out, "game/häst 2.v1.gif\ngame/imp2.gif\ngame/imp10.gif\ngame/orc.gif\n");
}

TEST_F(ManyProjects, GetTheBytesThatEachWouldAlone) {
  make("art/bat", 1);
  make("art/imp", 2);
  ASSERT_EQ(run({"export", art, "-o", game, "--pack", "--scale", "2"}), 0) << err;
  ASSERT_EQ(run({"export", at("art/imp.flipbook"), "-o", at("alone/imp.json"), "--pack", "--scale", "2"}), 0) << err;
  for (const std::string name : {"imp.json", "imp.png"})
    EXPECT_EQ(support::readText(at("game/" + name)), support::readText(at("alone/" + name)));
}

TEST_F(ManyProjects, BadOnesAreNamedAndStopNoOther) {
  make("art/bat", 1);
  const Project orc = make("art/orc", 2);
  std::filesystem::remove(at("art/bat.png"));
  support::writeText(at("art/imp.flipbook"), "{");
  EXPECT_EQ(run({"export", art, at("gone.flipbook"), "-o", game}), 1);
  EXPECT_THAT(err, AllOf(HasSubstr("art/bat.flipbook: art/bat.png: no such file\nart/imp.flipbook: "),
                         HasSubstr("\ngone.flipbook: no such file\n3 of 4 projects failed\n")));
  EXPECT_TRUE(shows("orc", orc));
}

TEST_F(ManyProjects, TwoOfOneNameAreBothRefused) {
  for (const char* name : {"art/cave/bat", "art/wood/Bat", "art/imp"}) make(name, 1);
  EXPECT_EQ(run({"export", art, "-o", game}), 1);
  EXPECT_THAT(err, HasSubstr("art/cave/bat.flipbook: is not exported, as art/wood/Bat.flipbook would write"));
  EXPECT_THAT(gameNames(), ElementsAre("imp.json", "imp.png"));
}

TEST_F(ManyProjects, NoneReplacesAFileOfAnother) {
  make("art/a", 1);
  make("art/a.anims", 2);
  EXPECT_EQ(run({"export", at("art/a.flipbook"), at("art/a.anims.flipbook"), "-o", game, "--format", "phaser"}), 1);
  EXPECT_THAT(err, HasSubstr("game/a.anims.json: is a file that art/a.flipbook needs"));
  EXPECT_THAT(support::readText(at("game/a.anims.json")), HasSubstr("frameRate"));
}

TEST_F(ManyProjects, DoWhatTheyRememberWithoutAFolder) {
  Project bat = make("art/bat", 1);
  make("art/imp", 2);
  EXPECT_EQ(run({"export", art}), 1);
  bat.exports = {{at("game/a.json")}, {at("game/b.gif"), "gif"}};
  save(bat, "art/bat");
  EXPECT_EQ(run({"export", art}), 0);
  EXPECT_EQ(out, "game/a.json\ngame/bat.png\ngame/b.gif\n");
  EXPECT_EQ(err, "art/imp.flipbook: remembers no export\n");
}

TEST_F(ManyProjects, NeedAFolderToWriteTo) {
  std::filesystem::create_directories(at("empty/below"));
  make("art/bat", 1);
  EXPECT_EQ(run({"export", at("empty"), "-o", game}), 1);
  EXPECT_EQ(err, "empty: holds no .flipbook project\n");
  EXPECT_EQ(run({"check", at("empty"), art}), 1);
  EXPECT_EQ(run({"export", art, "-o", at("all.json")}), 2);
  EXPECT_EQ(run({"export", art, "-o", at("art/bat.flipbook")}), 2);
  EXPECT_EQ(run({"export", at("art/bat.flipbook"), "-o", game + "/"}), 0);
  EXPECT_EQ(out, "game/bat.json\ngame/bat.png\n");
}

TEST_F(ManyProjects, FindingsNameTheirProject) {
  Project bat = make("art/bat", 1);
  make("art/imp", 2);
  ASSERT_EQ(run({"check", art, "--json"}), 0) << out;
  EXPECT_EQ(parseJson(out).value(), parseJson(R"({"findings": []})").value());
  addClip(bat, "say \"none\"", {});
  save(bat, "art/bat");
  support::writeText(at("art/a.flipbook"), "");

  EXPECT_EQ(run({"check", at("art/bat.flipbook"), "--json"}), 1);
  Json finding = parseJson(out).value().at("findings").at(0);
  EXPECT_FALSE(finding.contains("project"));
  EXPECT_EQ(run({"check", art, "--json"}), 1);
  const Json findings = parseJson(out).value().at("findings");
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].at("project"), "art/bat.flipbook");
  EXPECT_EQ(findings[0].at("message"), finding.at("message"));
  EXPECT_THAT(err, AllOf(HasSubstr("art/a.flipbook: "), HasSubstr("art/bat.flipbook: 1 finding\n")));
  EXPECT_EQ(run({"check", art}), 1);
  EXPECT_THAT(out, testing::StartsWith("art/bat.flipbook: empty-clip: "));
}

}  // namespace
}  // namespace fb
