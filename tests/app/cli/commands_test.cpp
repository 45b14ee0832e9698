#include <gmock/gmock.h>

#include "cli/cli.hpp"
#include "image/image_file.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  void SetUp() override { drawSheet("häst 跑.PNG"); }

  /// Three columns and two rows of 32x32 with pixels to spare; the last two cells are empty.
  void drawSheet(const std::string& name, std::uint8_t red = 0) const {
    Bitmap bitmap({100, 70});
    bitmap.fill({0, 0, 96, 32}, {red, 0, 0, 255});
    bitmap.at(5, 40).a = 1;
    support::writeText(at(name), encodePng(bitmap));
  }

  std::string at(const std::string& name) const { return utf8(folder / name); }

  int run(const std::vector<std::string>& args, const std::string& script = "") {
    std::istringstream in(script);
    std::ostringstream results, messages;
    const int code = runCli(args, in, results, messages);
    out = results.str();
    err = messages.str();
    return code;
  }

  int make(std::vector<std::string> more) {
    more.insert(more.begin(), {"new", "-o", project, "--cell", "32x32", sheet});
    return run(more);
  }

  support::TempFolder folder;
  std::string sheet = at("häst 跑.PNG"), project = at("p.flipbook"), game = at("game/p.json");
  std::string out, err;
};

TEST_F(Commands, SeveralKeysAndAToleranceAreReportedStoredAndChecked) {
  ASSERT_EQ(run({"slice", "--key", "FF00FF,00ff00", "--key", "030000", sheet, "--tolerance", "3", "--cell", "32x32",
                 "--json"}),
            0);
  EXPECT_THAT(out, HasSubstr(R"("key": "FF00FF", "moreKeys": ["00FF00", "030000"], "tolerance": 3, "rects": []})"));
  ASSERT_EQ(make({"--key", "FFFFFF,CCCCCC", "--chequered", "--clean-edges", "--tolerance", "9"}), 0);
  Project made = loadProject(pathFromUtf8(project)).value();
  EXPECT_EQ(describeBackground(*made.sheets[0]->background), "FFFFFF, CCCCCC in chequers within 9, with clean edges");
  made.sheets[0].edit().background->tolerance = -1;
  EXPECT_EQ(validate(made).error().place, "sheets[0].tolerance");
  for (const std::vector<std::string>& wrong : {std::vector<std::string>{"--key", "FF00FF,pink"},
                                                {"--tolerance", "3"},
                                                {"--key", "FF00FF", "--tolerance", "129"},
                                                {"--key", "FF00FF", "--chequered"}}) {
    EXPECT_EQ(make(wrong), 2) << wrong.back();
  }
}

TEST_F(Commands, SliceListsInkedCellsAndNoticesLeftovers) {
  ASSERT_EQ(run({"slice", sheet, "--cell", "32x32", "--json"}), 0);
  EXPECT_EQ(out, R"({"kind": "grid", "cell": [32, 32], "offset": [0, 0], "spacing": [0, 0], "columns": 3, "rows": 2, )"
                 R"("rects": [[0, 0, 32, 32], [32, 0, 32, 32], [64, 0, 32, 32], [0, 32, 32, 32]]})"
                 "\n");
  EXPECT_THAT(err, HasSubstr("4 px at the right and 6 px at the bottom"));
}

TEST_F(Commands, NewMakesAClipOfEachRow) {
  ASSERT_EQ(make({}), 0);
  EXPECT_EQ(loadProject(project).value().findClip("row_2")->motion.frames.size(), 1U);
}

TEST_F(Commands, NewWritesTheSameBytesEachTime) {
  drawSheet("frames/run_1.png");
  drawSheet("frames/run_2.png", 200);
  const std::string atlas = utf8(support::sourceFile("tests/frozen/v1/atlas.json"));
  for (std::vector<std::string> args :
       std::vector<std::vector<std::string>>{{sheet},
                                             {sheet, "--islands"},
                                             {sheet, "--cell", "32x32", "--clip", "a=0-2"},
                                             {at("frames")},
                                             {atlas, sheet}}) {
    args.insert(args.begin(), {"new", "-o", project});
    ASSERT_EQ(run(args), 0) << err;
    const std::string first = support::readText(project);
    std::filesystem::remove(project);
    ASSERT_EQ(run(args), 0) << err;
    EXPECT_EQ(support::readText(project), first);
  }
}

TEST_F(Commands, ASpecReachesTheRuntimeThroughTwoSheetsOfOneName) {
  const std::string name = R"(say "hi"\left <&> ##1 %s ../x=:)";
  drawSheet("b/häst 跑.PNG", 9);
  ASSERT_EQ(make({at("b/häst 跑.PNG"), "--clip", name + "=1-0,8:12fps:once:flipx"}), 0) << err;
  ASSERT_EQ(run({"export", project, "-o", game}), 0) << err;
  EXPECT_EQ(flipbook::load(game)->clips[0].name, name);
  EXPECT_EQ(support::readText(at("game/häst 跑.png")), support::readText(sheet));
  EXPECT_EQ(readImage(at("game/häst 跑_2.png")).value().at(0, 0).r, 9);
  ASSERT_EQ(run({"play", game}, R"({"advance": 250})"), 0);
  EXPECT_THAT(
      out,
      HasSubstr(
          R"("finished": true, "events": [], "image": 1, "rect": [64,0,32,32], "dest": [-16,-32,32,32], "flipX": true)"));
}

TEST_F(Commands, ExportLeavesSourcesAlone) {
  ASSERT_EQ(make({}), 0);
  ASSERT_EQ(run({"export", project, "-o", at("p.json")}), 0);
  EXPECT_EQ(out, at("p.json") + "\n");
  EXPECT_EQ(run({"export", project, "-o", sheet}), 1);
  std::filesystem::copy_file(project, at("copy.json"));
  EXPECT_EQ(run({"export", project, "-o", at("copy.json")}), 1);
}

TEST_F(Commands, ExportRepeatsWhatIsRemembered) {
  ASSERT_EQ(make({}), 0);
  EXPECT_EQ(run({"export", project}), 2);
  Project remembering = loadProject(project).value();
  remembering.exports.push_back({game});
  ASSERT_TRUE(saveProject(remembering, project));
  EXPECT_EQ(run({"export", project}), 0);
  EXPECT_TRUE(flipbook::load(game));
}

TEST_F(Commands, CheckListsWarningsAndExitsWithOneOnlyThen) {
  ASSERT_EQ(make({"--clip", "good=0,3"}), 0);
  EXPECT_EQ(run({"check", project}), 0) << out;
  ASSERT_EQ(make({"--clip", "holed=0,5"}), 0);
  EXPECT_EQ(run({"check", project}), 1);
  EXPECT_EQ(out, "empty-frame: Frame 2 of \"holed\" is empty.\n");
  EXPECT_EQ(run({"check", project, "--json"}), 1);
  EXPECT_THAT(out, HasSubstr(R"("clip": "holed", "frame": 1)"));
}

TEST_F(Commands, WrongCallsExitWithTwo) {
  for (const char* spec : {"run", "=1", "a=", "a=1-", "a=1:0ms", "a=1:nanfps", "a=1:fast", "a=0-2000000000"}) {
    EXPECT_EQ(make({"--clip", spec}), 2) << spec;
  }
  EXPECT_EQ(run({}), 2);
  EXPECT_EQ(run({"slice", sheet, "--cell", "0x4"}), 2);
  EXPECT_EQ(run({"slice", sheet, "--offset", "1,1"}), 2);
  EXPECT_THAT(err, HasSubstr("--cell"));
  EXPECT_EQ(run({"--help"}), 0);
  EXPECT_THAT(out, HasSubstr("Examples:"));
}

TEST_F(Commands, BadInputExitsWithOneAndNamesTheFile) {
  EXPECT_EQ(make({"--clip", "a=6"}), 1);
  EXPECT_THAT(err, HasSubstr(sheet + ": clip \"a\" asks for cell 6"));
  ASSERT_EQ(make({}), 0);
  EXPECT_EQ(run({"play", project}), 1);
  EXPECT_THAT(err, HasSubstr("is a project"));
  std::filesystem::remove(sheet);
  EXPECT_EQ(run({"export", project, "-o", game}), 1);
  EXPECT_EQ(err, sheet + ": no such file\n");
  EXPECT_FALSE(std::filesystem::exists(game));
}

}  // namespace
}  // namespace fb
