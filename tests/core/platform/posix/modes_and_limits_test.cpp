// Writing, where files have modes and a process has limits.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "platform/files.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Files, KeepALinkAndTheMode) {
  const support::TempFolder folder;
  ASSERT_TRUE(writeFile(folder / "new/real", "old"));
  fs::permissions(folder / "new/real", fs::perms(0640));
  fs::create_symlink("new/real", folder / "link");
  ASSERT_TRUE(writeFile(folder / "link", "new"));
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(support::readText(folder / "new/real"), "new");
  EXPECT_EQ(fs::status(folder / "new/real").permissions(), fs::perms(0640));
}

TEST(Files, AWriteThatFailsAfter100BytesChangesNothing) {
  const support::TempFolder folder;
  support::writeText(folder / "a", "old");
  const std::vector<FileContent> files{{folder / "a", "new"}, {folder / "sub/b", std::string(200, 'x')}};
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{100, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const auto written = writeFiles(files);
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  ASSERT_FALSE(written);
  EXPECT_THAT(describe(written.error()), HasSubstr("sub/b: cannot be written"));
  EXPECT_EQ(support::readText(folder / "a"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace fb
