#include <gmock/gmock.h>

#include "platform/disk.hpp"
#include "platform/windows/win32.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

TEST(WindowsFiles, EveryPathReachesTheSystemInItsLongForm) {
  EXPECT_EQ(systemPath("c:/a/../b"), LR"(\\?\C:\b)");
  EXPECT_EQ(systemPath(LR"(\\?\C:\b)"), LR"(\\?\C:\b)");
  EXPECT_EQ(systemPath(pathFromUtf8("//studio/art/a") / ".." / "b"), LR"(\\?\UNC\studio\art\b)");
  EXPECT_EQ(systemPath("b"), systemPath(std::filesystem::current_path() / "b"));
}

TEST(WindowsFiles, NamesThatDifferInCaseAreOneFile) {
  const support::TempFolder folder;
  const Path file = folder / pathFromUtf8("Ärt/hero.png"), shouted = folder / pathFromUtf8("äRT/HERO.PNG");
  writeFile(file, "").value();
  EXPECT_TRUE(isSameFile(file, shouted));
  EXPECT_EQ(disk::spelling(shouted), file);
  EXPECT_EQ(realPath(shouted), file);
  EXPECT_EQ(realPath(shouted.parent_path() / "New/a"), file.parent_path() / "New/a");
}

TEST(WindowsFiles, NoFileGetsANameThatOtherProgramsCannotUse) {
  const support::TempFolder folder;
  const auto refusal = [&](const std::string& name) {
    return writeFile(pathFromUtf8(utf8(folder.path()) + name), "").error().cause;
  };
  EXPECT_EQ(refusal("/new/con.json"), "cannot be written: Windows keeps the name \"con.json\" for a device");
  EXPECT_EQ(refusal("/a:b.json"), "cannot be written: Windows allows no : in a name");
  EXPECT_EQ(refusal("/what?/a.json"), "cannot be written: Windows allows no ? in a name");
  EXPECT_THAT(disk::entries(folder.path()), testing::IsEmpty());
}

TEST(WindowsFiles, OwnFoldersAreUnderAppData) {
  const Path roaming = pathFromUtf8(environmentVariable("APPDATA").value());
  const std::string local = environmentVariable("LOCALAPPDATA").value();
  EXPECT_EQ(settingsFolder(), roaming / "Flipbook");
  EXPECT_EQ(godotDataFolder(), roaming / "Godot");
  SetEnvironmentVariableW(L"LOCALAPPDATA", wideText("D:\\勇者😀").c_str());
  EXPECT_EQ(utf8(cacheFolder()), "D:/勇者😀/Flipbook/cache");
  SetEnvironmentVariableW(L"LOCALAPPDATA", nullptr);
  EXPECT_EQ(stateFolder(), pathFromUtf8(local) / "Flipbook");
  SetEnvironmentVariableW(L"LOCALAPPDATA", wideText(local).c_str());
}

}  // namespace
}  // namespace fb
