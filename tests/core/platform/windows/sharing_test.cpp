// Files that Flipbook and another program use at the same time.
#include <gmock/gmock.h>

#include "image/image_file.hpp"
#include "platform/input_file.hpp"
#include "support/test_files.hpp"
#include "support/windows/held_file.hpp"

namespace fb {
namespace {

class SharedFiles : public testing::Test {
 protected:
  void SetUp() override { writeFiles(std::array{FileContent{first, "old"}, FileContent{second, "old"}}).value(); }

  support::TempFolder folder;
  Path first = folder / "first", second = folder / "second";
};

TEST_F(SharedFiles, ASaveAndAReadWaitForABriefHold) {
  auto released = support::releaseSoon(support::hold(first, FILE_SHARE_READ));
  EXPECT_TRUE(writeFile(first, "new"));
  released = support::releaseSoon(support::hold(first, 0));
  EXPECT_EQ(readFile(first), "new");
}

TEST_F(SharedFiles, AHeldFileIsNamedAndNothingChanges) {
  const HeldFiles waitsOnce;
  const Handle held = support::hold(second, FILE_SHARE_READ);
  for (const Result<>& written :
       {writeFile(second, "new"), writeFiles(std::array{FileContent{first, "new"}, FileContent{second, "new"}})}) {
    ASSERT_FALSE(written);
    EXPECT_EQ(describe(written.error()), utf8(second) + ": cannot be replaced: another program has it open");
  }
  EXPECT_EQ(readFile(first), "old");
  EXPECT_EQ(readFile(second), "old");
  EXPECT_EQ(disk::entries(folder.path()).size(), 2U);
}

TEST_F(SharedFiles, AnOpenFileCanStillBeSavedRenamedAndDeleted) {
  const InputFile reading = openFile(first).value();
  EXPECT_NE(openHandle(first, GENERIC_WRITE, 0, CREATE_ALWAYS), nullptr);
  EXPECT_TRUE(MoveFileExW(second.c_str(), first.c_str(), MOVEFILE_REPLACE_EXISTING));
  EXPECT_TRUE(DeleteFileW(first.c_str()));
  EXPECT_TRUE(RemoveDirectoryW(folder.path().c_str()));
}

TEST_F(SharedFiles, AFileThatIsHeldCanBeWatched) {
  const FileVersion before = fileVersion(first);
  const Handle held = support::hold(first, 0, GENERIC_WRITE);
  EXPECT_EQ(fileVersion(first), before);
  EXPECT_EQ(disk::statusOf(first).size, 3U);
}

TEST_F(SharedFiles, PiecesOfTwoVersionsAreNeverJoined) {
#ifdef FLIPBOOK_LINKED_BY_LLD
  GTEST_SKIP() << "linked by lld, the stream cannot catch this exception; the programs are linked by GNU ld";
#endif
  writeFile(first, std::string(100'000, 'a')).value();
  InputFile reading = openFile(first).value();
  writeFile(first, std::string(100'001, 'b')).value();
  std::string bytes(100'000, '\0');
  EXPECT_TRUE(reading.read(bytes.data(), std::ssize(bytes)).bad());
}

TEST_F(SharedFiles, AnImageThatIsHalfWrittenIsWaitedFor) {
  const std::string png = encodePng(Bitmap({40, 30}));
  Handle writer = openHandle(first, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, CREATE_ALWAYS);
  DWORD written = 0;
  WriteFile(writer.get(), png.data(), 40, &written, nullptr);
  const auto finished = std::async(std::launch::async, [&] {
    Sleep(200);
    WriteFile(writer.get(), png.data() + 40, static_cast<DWORD>(png.size() - 40), &written, nullptr);
    writer.reset();
  });
  EXPECT_EQ(readImage(first).value_or(Bitmap()).size(), (Size{40, 30}));
  finished.wait();
}

TEST_F(SharedFiles, AReadOnlyFileIsNotReplaced) {
  SetFileAttributesW(first.c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_EQ(writeFile(first, "new").error().cause, "cannot be written: it is read-only");
  EXPECT_EQ(readFile(first), "old");
  SetFileAttributesW(first.c_str(), FILE_ATTRIBUTE_NORMAL);
}

}  // namespace
}  // namespace fb
