// What must be the same on every system.
#include "platform/disk.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "platform/input_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

class Disk : public testing::Test {
 protected:
  support::TempFolder folder;
};

TEST_F(Disk, TellsKindSizeAndTime) {
  writeFile(folder / "a/b.txt", "12345").value();
  const disk::Status file = disk::statusOf(folder / "a/b.txt");
  EXPECT_EQ(file.kind, disk::Kind::File);
  EXPECT_EQ(file.size, 5U);
  const auto age = std::chrono::system_clock::now().time_since_epoch() - std::chrono::microseconds(file.written);
  EXPECT_LT(std::chrono::abs(age), std::chrono::minutes(10));
  EXPECT_TRUE(disk::isFolder(folder / "a"));
  EXPECT_FALSE(disk::exists(folder / "a/b.txt/c"));
  EXPECT_FALSE(disk::exists(""));
}

TEST_F(Disk, AVersionChangesEvenIfTheTimeIsPutBack) {
  const Path file = folder / "a";
  EXPECT_EQ(fileVersion(file), FileVersion());
  const auto writeAtOneTime = [&, time = std::filesystem::file_time_type::clock::now()](const std::string& text) {
    support::writeText(file, text);
    std::filesystem::last_write_time(file, time);
    return fileVersion(file);
  };
  const FileVersion before = writeAtOneTime("old");
  EXPECT_EQ(fileVersion(file), before);
  std::this_thread::sleep_for(std::chrono::milliseconds(30));  // File systems read a coarse clock.
  EXPECT_NE(writeAtOneTime("new"), before);
}

TEST_F(Disk, ListsNamesOfAnyScript) {
  writeFile(folder / pathFromUtf8("勇者😀.png"), "").value();
  writeFile(folder / ".git/config", "").value();
  std::vector<std::tuple<std::string, disk::Kind, bool>> found;
  for (const disk::Entry& entry : disk::entries(folder.path()))
    found.emplace_back(utf8(entry.path.filename()), entry.kind, entry.isHidden);
  EXPECT_THAT(found, testing::UnorderedElementsAre(std::tuple("勇者😀.png", disk::Kind::File, false),
                                                   std::tuple(".git", disk::Kind::Folder, true)));
  EXPECT_EQ(disk::list(folder / "none").error().cause, "No such file or directory");
}

TEST_F(Disk, WritesAndReadsPast260Characters) {
  const std::string name(100, 'n');
  const Path top = folder / name, file = top / name / name / "a.txt";
  writeFile(file, "old").value();
  writeFile(file, "new").value();
  EXPECT_EQ(readFile(file), "new");
  EXPECT_EQ(realPath(file), file);
  EXPECT_EQ(disk::entries(file.parent_path()).size(), 1U);
  for (Path each = file; each != folder.path(); each = each.parent_path()) EXPECT_TRUE(disk::remove(each));
  EXPECT_FALSE(disk::exists(top));
}

TEST_F(Disk, ReadsALargeFileFromAnyPlace) {
  std::string bytes;
  for (int i = 0; bytes.size() < 700'000; ++i) bytes += std::to_string(i) + "\r\n\x1A";
  writeFile(folder / "a", bytes).value();
  EXPECT_TRUE(readFile(folder / "a") == bytes);
  InputFile file = openFile(folder / "a").value();
  for (const std::streamoff place : {65'530, 3, 650'000, 100}) {
    std::string piece(20, '\0');
    file.seekg(place).read(piece.data(), 20);
    EXPECT_EQ(piece, bytes.substr(static_cast<std::size_t>(place), 20));
    EXPECT_EQ(file.tellg(), place + 20);
  }
  EXPECT_EQ(file.seekg(-1, std::ios::end).get(), 0x1A);
  EXPECT_EQ(file.get(), EOF);
}

TEST_F(Disk, LocksHaveOneHolderAtATime) {
  std::optional<FileLock> file = FileLock::take(folder / "lock");
  EXPECT_TRUE(file);
  EXPECT_FALSE(FileLock::take(folder / "lock"));
  file.reset();
  EXPECT_TRUE(FileLock::take(folder / "lock"));

  const FolderLock second(folder.path());
  {
    const FolderLock first(folder.path());
    EXPECT_EQ(first.tryToTake(), FolderLock::Outcome::Taken);
    EXPECT_EQ(second.tryToTake(), FolderLock::Outcome::Busy);
  }
  EXPECT_EQ(second.tryToTake(), FolderLock::Outcome::Taken);
}

TEST_F(Disk, ReadsAgainAFileThatChangedDuringAFailedRead) {
  writeFile(folder / "a", "half").value();
  const auto readWhole = [&]() -> Result<> {
    if (readFile(folder / "a") == "whole") return {};
    writeFile(folder / "a", "whole").value();
    return fail("is cut off");
  };
  EXPECT_TRUE(readAfterWriter(folder / "a", readWhole));
}

}  // namespace
}  // namespace fb
