// The build compiles the README's C++ example, as it stands there, into the program `readme_example`.
#include "base/path.hpp"
#include "cli/cli.hpp"
#include "support/test_tools.hpp"

#include <gmock/gmock.h>

namespace fb {
namespace {

class ReadmeExample : public testing::Test {
 protected:
  /// What the example prints when it runs in the folder, and then its exit status.
  std::string run() const {
    const int code = support::exitCodeOf({FLIPBOOK_README_EXAMPLE}, folder / "log", folder.path());
    return support::readLog(folder / "log") + "exit " + std::to_string(code) + '\n';
  }

  support::TempFolder folder;
};

TEST_F(ReadmeExample, PlaysASecondOfTheRunClip) {
  std::stringstream said;
  const std::string sheet = utf8(support::sourceFile("samples/platformer/hero.png"));
  const std::string project = utf8(folder / "hero.flipbook");
  ASSERT_EQ(runCli({"new", sheet, "-o", project, "--cell", "48x48", "--clip", "idle=0", "--clip", "run=1-2:500ms"},
                   said, said, said),
            0)
      << said.str();
  ASSERT_EQ(runCli({"export", project, "-o", utf8(folder / "hero.json")}, said, said, said), 0) << said.str();

  // The second frame starts with tick 30, and the loop comes round with tick 60.
  std::string expected;
  for (int tick = 1; tick <= 60; ++tick)
    expected += tick >= 30 && tick < 60 ? "the cell at 96,0\n" : "the cell at 48,0\n";
  EXPECT_EQ(run(), expected + "exit 0\n");
}

TEST_F(ReadmeExample, ReportsAMissingOrDamagedFile) {
  EXPECT_THAT(run(), testing::MatchesRegex("hero.json: cannot be read: .*\nexit 1\n"));
  support::writeText(folder / "hero.json", R"({"format": "flipbook"})");
  EXPECT_EQ(run(), "hero.json: version: is missing\nexit 1\n");
}

}  // namespace
}  // namespace fb
