#include "base/windows_path.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/wide_text.hpp"

namespace fb {
namespace {

TEST(WindowsPath, HasOnePlainForm) {
  EXPECT_EQ(windows_path::plain(R"(C:\art\\hero.png)"), "C:/art/hero.png");
  EXPECT_EQ(windows_path::plain(R"(\\studio\art\hero.png)"), "//studio/art/hero.png");
  EXPECT_EQ(windows_path::plain(R"(\\?\C:\art)"), "C:/art");
  EXPECT_EQ(windows_path::plain(R"(\\?\UNC\studio\art\a)"), "//studio/art/a");
  EXPECT_EQ(windows_path::plain(R"(\\?\Volume{1}\a)"), "//?/Volume{1}/a");
}

TEST(WindowsPath, IsAbsoluteOnlyWithADriveOrAShare) {
  for (const char* path : {"C:/", "z:/a", "//studio/art", "//studio/art/a"})
    EXPECT_TRUE(windows_path::isAbsolute(path)) << path;
  for (const char* path : {"", "a", "/a", "C:", "C:a", "ab:/c", "1:/a"})
    EXPECT_FALSE(windows_path::isAbsolute(path)) << path;
}

TEST(WindowsPath, JoinsByTheKindOfRoot) {
  EXPECT_EQ(windows_path::joined("C:/a", "b/c"), "C:/a/b/c");
  EXPECT_EQ(windows_path::joined("C:/a", "/b"), "C:/b");
  EXPECT_EQ(windows_path::joined("C:/a", "c:b"), "C:/a/b");
  EXPECT_EQ(windows_path::joined("C:/a", "D:b"), "D:b");
  EXPECT_EQ(windows_path::joined("C:/a", "//studio/art/b"), "//studio/art/b");
  EXPECT_EQ(windows_path::joined("//studio/art/a", "/b"), "//studio/art/b");
}

TEST(WindowsPath, NeverClimbsOutOfItsDriveOrShare) {
  EXPECT_EQ(windows_path::normal("c:/a/./b/../../../d/"), "C:/d");
  EXPECT_EQ(windows_path::normal("C:/a/.."), "C:/");
  EXPECT_EQ(windows_path::normal("//studio/art/a/../../b"), "//studio/art/b");
  EXPECT_EQ(windows_path::normal("//studio/art/"), "//studio/art");
}

TEST(WindowsPath, DropsDotsAndSpacesAtTheEndOfAName) { EXPECT_EQ(windows_path::normal("C:/a./ .b. "), "C:/a/ .b"); }

TEST(WindowsPath, IsRelativeInAnyCaseButOnlyOnOneDrive) {
  EXPECT_EQ(windows_path::relative("C:/ÄRT/Sheets/Hero.png", "C:/ärt/game"), "../Sheets/Hero.png");
  EXPECT_EQ(windows_path::relative("//STUDIO/art/a.png", "//studio/art"), "a.png");
  EXPECT_EQ(windows_path::relative("C:/a", "C:/a"), ".");
  EXPECT_EQ(windows_path::relative("D:/a/b.png", "C:/a"), std::nullopt);
  EXPECT_EQ(windows_path::relative("//studio/art/a.png", "//studio/games"), std::nullopt);
}

TEST(WindowsPath, GoesToTheSystemInTheFormThatHasNoLengthLimit) {
  EXPECT_EQ(windows_path::extended("C:/a/b"), R"(\\?\C:\a\b)");
  EXPECT_EQ(windows_path::extended("C:/"), R"(\\?\C:\)");
  EXPECT_EQ(windows_path::extended("//studio/art/a"), R"(\\?\UNC\studio\art\a)");
  EXPECT_EQ(windows_path::extended("//studio/art"), R"(\\?\UNC\studio\art\)");
  EXPECT_EQ(windows_path::extended("//?/Volume{1}/a"), R"(\\?\Volume{1}\a)");
}

TEST(WindowsPath, KnowsTheNamesThatWindowsRefuses) {
  for (const char* name : {"con", "CON.json", "nul .a.b", "Com1.png", "a:b", "what?"})
    EXPECT_TRUE(windows_path::problemWithName(name)) << name;
  for (const char* name : {"console.json", "com10", "a.con", "勇者.png"})
    EXPECT_FALSE(windows_path::problemWithName(name)) << name;
}

TEST(WideText, IsUtf16) {
  const std::wstring wide{L'a', 0xE9, 0x52C7, 0xD83D, 0xDE00};
  EXPECT_EQ(wideText("aé勇😀"), wide);
  EXPECT_EQ(utf8Text(wide), "aé勇😀");
}

TEST(WideText, KeepsHalfASurrogatePair) {
  const std::wstring wide{0xDE00, L'a', 0xD83D};
  EXPECT_EQ(wideText(utf8Text(wide)), wide);
}

RC_GTEST_PROP(WideText, KeepsBytesThatAreNotUtf8, (const std::string& bytes)) {
  RC_ASSERT(utf8Text(wideText(bytes)) == bytes);
}

}  // namespace
}  // namespace fb
