#include "editor/files/settings.hpp"

#include "platform/files.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

TEST(Settings, ComeBackFromAFolderThatDidNotExist) {
  const support::TempFolder folder;
  const Settings settings{.recent = {"/art/héros \"1\".png", "/art/英雄.flipbook"},
                          .window = {1400, 900},
                          .splitters = {{"clips", 0.2f}, {"timeline", 181.5f}},
                          .maximised = true};
  ASSERT_TRUE(saveSettings(settings, folder / "config/flipbook/settings.json"));
  EXPECT_EQ(loadSettings(folder / "config/flipbook/settings.json"), settings);
}

TEST(Settings, AMissingOrDamagedFileGivesTheDefaults) {
  const support::TempFolder folder;
  EXPECT_EQ(loadSettings(folder / "settings.json"), Settings{});
  for (const char* text : {"", "{\"recent\": [", "[1]", R"({"recent": [3]})", R"({"window": [1]})"}) {
    support::writeText(folder / "settings.json", text);
    EXPECT_EQ(loadSettings(folder / "settings.json"), Settings{}) << text;
  }
}

TEST(Settings, RecentFilesAreTheLastTenWithoutRepeats) {
  Settings settings;
  for (int number = 0; number < 15; ++number) settings.addRecentFile("/art/" + std::to_string(number) + ".png");
  settings.addRecentFile("/art/old/../12.png");
  ASSERT_EQ(settings.recent.size(), 10U);
  EXPECT_EQ(settings.recent[0], absolutePath("/art/12.png"));
  EXPECT_EQ(settings.recent[3], absolutePath("/art/11.png"));
  EXPECT_EQ(settings.recent[9], absolutePath("/art/5.png"));
}

}  // namespace
}  // namespace fb
