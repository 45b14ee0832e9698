// Runs every block of code and every command of the guides, as it stands there.
#include <gmock/gmock.h>

#include "app/desktop/child_process.hpp"
#include "guides/markdown.hpp"
#include "storage/project_file.hpp"
#include "support/test_games.hpp"
#include "support/test_tools.hpp"

namespace fb {
namespace {

using support::sourceFile;
using support::writeText;
using testing::EndsWith;
using testing::HasSubstr;

/// `CAndCpp` for c-and-cpp.md.
std::string testNameOf(const Path& guide) {
  std::string name;
  std::istringstream words(guide.stem());
  for (std::string word; std::getline(words, word, '-');)
    name += static_cast<char>(std::toupper(word[0])) + word.substr(1);
  return name;
}

bool hasTest(std::string_view suiteName, const std::string& name) {
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *all.GetTestSuite(i);
    for (int k = 0; k < suite.total_test_count(); ++k) {
      if (suite.name() == suiteName && suite.GetTestInfo(k)->name() == name) return true;
    }
  }
  return false;
}

TEST(Guides, EachHasATestOfItsStepsAndOfItsCode) {
  const std::regex command("`(flipbook-cli|git|cmake|sudo|npm|python3) [^`]*`|\n\n(    |\t|~~~)");
  for (const Path& guide : support::filesIn(sourceFile("docs/guides"), ".md")) {
    const support::MarkdownPage page(guide);
    EXPECT_TRUE(hasTest("GuideSteps", testNameOf(guide))) << guide;
    EXPECT_EQ(hasTest("GuideCode", testNameOf(guide)), !page.blocks.empty()) << guide;
    EXPECT_FALSE(std::regex_search(page.prose, command)) << guide << " has code outside the blocks that the tests run";
  }
}

/// Each test is named after its guide, and starts in a folder with the sample Platformer. It fails if it leaves a
/// block.
class GuideCode : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(sourceFile("samples/platformer"), work);
    for (const Path& guide : support::filesIn(sourceFile("docs/guides"), ".md")) {
      if (testNameOf(guide) == testing::UnitTest::GetInstance()->current_test_info()->name())
        blocks_ = support::MarkdownPage(guide).blocks;
    }
  }
  void TearDown() override {
    if (!IsSkipped() && !HasFailure() && taken_ < blocks_.size()) FAIL() << "No test runs:\n" << blocks_[taken_].text;
  }

  std::string next(const std::string& language) {
    if (taken_ == blocks_.size() || blocks_[taken_].language != language)
      throw std::runtime_error("the guide's next block is not " + language);
    return blocks_[taken_++].text;
  }

  /// Runs commands with no settings of the user's, and returns all that they print. `$1` is Flipbook's source.
  std::string shell(const std::string& commands, int exitCode = 0) const {
    const std::string home = folder.path(), path = FLIPBOOK_BIN_DIR ":" + std::string(std::getenv("PATH"));
    const int code = support::exitCodeOf(
        {"env", "HOME=" + home, "XDG_CONFIG_HOME=" + home, "XDG_CACHE_HOME=" + home, "GIT_CONFIG_NOSYSTEM=1",
         "PATH=" + path, "bash", "-c", "trap 'exit $?' ERR\n" + lineByLine(commands), "bash", sourceFile("")},
        folder / "log", work);
    std::string output = support::readText(folder / "log");
    EXPECT_EQ(code, exitCode) << commands << output;
    return output;
  }

  support::TempFolder folder;
  Path work = folder / "work", game = work / "my-game";

 private:
  /// Bash lets a command before `&&` fail unnoticed.
  static std::string lineByLine(const std::string& commands) {
    return std::regex_replace(commands, std::regex(" && "), "\n");
  }

  std::vector<support::CodeBlock> blocks_;
  std::size_t taken_ = 0;
};

#define SKIP_WITHOUT_ENGINES() \
  if (std::getenv("FLIPBOOK_ENGINES") == nullptr) GTEST_SKIP() << "scripts/test --engines runs this"

TEST_F(GuideCode, Godot) {
  SKIP_WITHOUT_ENGINES();
  support::makeGodotGame(game);
  shell(next("sh"));
  EXPECT_TRUE(exists(game / "characters/hero.tscn"));
  writeText(game / "player.gd", next("gdscript"));
  copy_file(sourceFile("tests/engines/godot4/follow_guide.gd"), game / "follow_guide.gd");
  const std::string godot = R"(GODOT_SILENCE_ROOT_WARNING=1 "$FLIPBOOK_GODOT4" --headless --no-header --path my-game )";
  EXPECT_THAT(shell(godot + "--import"), testing::Not(HasSubstr("ERROR")));
  EXPECT_THAT(shell(godot + "--fixed-fps 60 --quit-after 1000 -s follow_guide.gd"),
              testing::MatchesRegex("(step\n)+enemy before: true\nswing\nenemy after: false\n"
                                    "run idle jump fall idle attack idle\n"));
}

TEST_F(GuideCode, Web) {
  SKIP_WITHOUT_ENGINES();
  for (const char* file : {"index.html", "favicon.ico"}) writeText(game / file, "");
  shell(next("sh"));
  writeText(game / "index.html", next("html"));
  const std::string onAFreePort = std::regex_replace(next("sh"), std::regex("8000"), "0");
  writeText(game / "phaser.html", next("html"));
  copy_file(sourceFile("node_modules/phaser/dist/phaser.min.js"), game / "phaser.min.js");

  const support::ChildProcess server({"bash", "-c", "exec 2>/dev/null " + onAFreePort},
                                     {"--chdir=" + work.string(), "PYTHONUNBUFFERED=1"});
  const std::string greeting = server.readLine();
  std::smatch address;
  ASSERT_TRUE(std::regex_search(greeting, address, std::regex(R"(http://127\.0\.0\.1:\d+/)"))) << greeting;
  EXPECT_THAT(shell(R"(node "$1/tests/engines/follow_guide.js" )" + address.str()), EndsWith("Phaser attacks\n"));
}

TEST_F(GuideCode, Unity) {
  SKIP_WITHOUT_ENGINES();
  support::makeUnityGame(game);
  shell(next("sh"));
  writeText(game / "Assets/Hero.cs", next("csharp"));
  EXPECT_THAT(shell(R"(cd my-game && "$1/tests/engines/try-unity-lines" Assets/Characters/hero.json FollowGuide.cs)"),
              EndsWith("run at 1\nidle at 1\nrun at -1, struck left\nlogged: step swing\n"));
}

TEST_F(GuideCode, CAndCpp) {
  create_directory_symlink(sourceFile(""), work / "flipbook");
  shell(next("sh"));
  writeText(work / "CMakeLists.txt", next("cmake"));
  writeText(work / "game.cpp", next("cpp"));
  writeText(work / "game.c", next("c"));
  shell("export CFLAGS='-Wall -Wextra -Werror' CXXFLAGS='-Wall -Wextra -Werror'\n" + next("sh"));
  const std::string printed = shell(next("sh"));
  EXPECT_EQ(printed, next("text"));
  EXPECT_EQ(shell("build/game-c"), printed);

  shell(next("sh"));
  // SDL takes the signal as a request to quit.
  EXPECT_EQ(shell("SDL_VIDEODRIVER=dummy timeout --preserve-status 3 " + next("sh")), "");
}

TEST_F(GuideCode, Team) {
  const Path file = work / "hero.flipbook";
  shell("git init -q && git config user.name a && git config user.email a@example.com");
  shell("git add . && git commit -m Start");
  shell(next("sh"));
  shell(next("sh"));
  ASSERT_NE(loadProject(file)->findClip("faint"), nullptr);
  ASSERT_NE(loadProject(file)->findClip("cheer"), nullptr);

  const auto firstFrame = [](Project& project) -> Frame& {
    return project.editClip(project.findClip("cheer")->id)->motion.frames[0];
  };
  for (const int milliseconds : {120, 80}) {
    shell("git switch -");
    Project project = loadProject(file).value();
    firstFrame(project).duration = std::chrono::milliseconds(milliseconds);
    ASSERT_TRUE(saveProject(project, file));
    shell("git commit -am Retime");
  }
  EXPECT_THAT(shell("git merge --no-edit ana", 1), HasSubstr(next("text")));
  Project merged = loadProject(file).value();
  EXPECT_EQ(firstFrame(merged).duration, std::chrono::milliseconds(80));
  shell(next("sh"));
  EXPECT_EQ(shell("git status --short && git branch --no-merged"), "");
}

}  // namespace
}  // namespace fb
