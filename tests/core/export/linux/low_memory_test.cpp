// The command line, in a process that may take only so much more memory.
#include <sys/resource.h>
#include <unistd.h>

#include <iostream>

#include "cli/cli.hpp"
#include "storage/project_file.hpp"
#include "support/test_exports.hpp"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define FLIPBOOK_SANITIZED
#endif
#endif

namespace fb {
namespace {

class LowMemory : public testing::Test {
 protected:
  void SetUp() override {
#if defined(FLIPBOOK_SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a sanitizer ends the process itself when memory runs out";
#endif
  }

  [[noreturn]] static void runWithin(std::size_t megabytes, const std::vector<std::string>& args) {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t most = (pages * getpagesize()) + (megabytes << 20U);
    const rlimit limit{most, most};
    setrlimit(RLIMIT_AS, &limit);
    _exit(runCli(args, std::cin, std::cout, std::cerr));
  }

  support::TempFolder folder;
};

TEST_F(LowMemory, AnImageThatDoesNotFitIsOneLine) {
  const Path png = support::writeSheet(folder / "large.png", Bitmap({6000, 6000}));
  const Path tga = folder / "large.tga";
  support::writeText(tga, {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 0, 32, 32, 40});
  for (const Path& image : {png, tga}) {
    EXPECT_EXIT(runWithin(32, {"slice", utf8(image)}), testing::ExitedWithCode(1),
                "^[^\n]*large....: is too large for the memory that is free\n$");
  }
}

TEST_F(LowMemory, AJsonTreeThatDoesNotFitIsOneLine) {
  std::string atlas = R"({"frames": [0)";
  for (int i = 0; i < 190'000; ++i) atlas += R"(,{"a":[[[[[[[[1]]]]]]]]})";
  support::writeText(folder / "atlas.json", atlas + "]}");
  for (const std::size_t megabytes : {32, 40}) {
    EXPECT_EXIT(runWithin(megabytes, {"new", utf8(folder / "atlas.json"), "-o", utf8(folder / "a.flipbook")}),
                testing::ExitedWithCode(1), "^[^\n]*atlas.json: is too large for the memory that is free\n$");
  }
}

TEST_F(LowMemory, AnExportThatDoesNotFitIsOneLineAndWritesNothing) {
  const Path project = folder / "hero.flipbook", picture = folder / "game/hero.picture";
  saveProject(support::projectOf(folder / "hero.png", support::figureSheet(1, 1, 128), {128, 128}, {"a=0"}), project)
      .value();
  for (const char* format : {"gif", "apng"}) {
    EXPECT_EXIT(runWithin(32, {"export", utf8(project), "-o", utf8(picture), "--format", format, "--scale", "64"}),
                testing::ExitedWithCode(1), "^flipbook-cli: there is not enough memory for this input\n$");
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "game"));
}

}  // namespace
}  // namespace fb
