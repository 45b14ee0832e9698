#include <gmock/gmock.h>

#include "editor/files/file_watch.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

class WatchedFile : public testing::Test {
 protected:
  void grow() { support::writeText(files[0], text += "more"); }

  support::TempFolder folder;
  std::vector<Path> files{folder / "art.png"};
  std::string text;
  FileWatch watch{files};
};

TEST_F(WatchedFile, AChangeIsReportedOnceTheFileIsNoLongerBeingWritten) {
  EXPECT_FALSE(watch.needsPolling(files));
  for (int i = 0; i < 3; ++i) {
    grow();
    EXPECT_EQ(watch.poll(files), FileWatch::Change::None);
  }
  EXPECT_EQ(watch.poll(files), FileWatch::Change::First);
  watch.accept();
  EXPECT_FALSE(watch.needsPolling(files));
}

TEST_F(WatchedFile, AChangeThatIsNotAcceptedGetsOneLastTry) {
  grow();
  std::vector<FileWatch::Change> reported(std::size_t{3} * FileWatch::pollsUntilLastTry);
  for (FileWatch::Change& change : reported) change = watch.poll(files);
  std::erase(reported, FileWatch::Change::None);
  EXPECT_THAT(reported, testing::ElementsAre(FileWatch::Change::First, FileWatch::Change::LastTry));
}

}  // namespace
}  // namespace fb
