#include "editor/file_actions/save_actions.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

using LogOffTest = Headless;

TEST_F(LogOffTest, TheLastEditIsKeptAtOnce) {
  openGrid();
  makeRowClip(0, "idle");
  ASSERT_TRUE(prepareForLogOff(editor));
  EXPECT_FALSE(editor.isModalOpen());
  const auto slots = std::filesystem::directory_iterator(folder / "recovery");
  EXPECT_EQ(loadProject(slots->path() / "work.flipbook").value().clips.size(), 1U);
}

TEST_F(LogOffTest, WorkThatCannotBeKeptIsAskedAbout) {
  support::writeText(folder / "recovery", "a file where the folder should be");
  openGrid();
  EXPECT_TRUE(prepareForLogOff(editor));
  makeRowClip(0, "idle");
  EXPECT_FALSE(prepareForLogOff(editor));
  settle();
  EXPECT_TRUE(shows("button/Don’t save"));
}

}  // namespace
}  // namespace fb
