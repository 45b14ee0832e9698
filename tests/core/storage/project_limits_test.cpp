// The limits of docs/limits.md that a project has.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "edits/clip_spec.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

struct Claims {
  std::string size = "8, 8", cell = "8, 8", repeat = "0", ms = "100", pivot = "0", image = "a.png";
};

std::string refusalOf(const Claims& c) {
  const std::string text = fmt::format(
      R"({{"format": "flipbook-project", "version": 1,
          "sheets": [{{"id": 1, "image": "{}", "size": [{}], "grid": {{"cell": [{}]}}}}],
          "clips": [{{"name": "a", "repeat": {}, "frames": [{{"sheet": 1, "cell": [0, 0], "ms": {}, "pivot": [{}, 0]}}]}}]}})",
      c.image, c.size, c.cell, c.repeat, c.ms, c.pivot);
  const auto project = projectFromText(text, "p.flipbook");
  return project ? "" : describe(project.error());
}

TEST(Limits, AProjectAtEachLimitOpens) {
  EXPECT_EQ(refusalOf({"16384, 16384", "32, 32", "10000", "3600000", "16777216"}), "");
  EXPECT_EQ(refusalOf({.size = "1000, 1000", .cell = "1, 1", .ms = "1"}), "");
}

TEST(Limits, AProjectPastOneIsRefusedByPlace) {
  EXPECT_THAT(refusalOf({.size = "16385, 16384", .cell = "32, 32"}), HasSubstr("p.flipbook: sheets[0].size: "));
  EXPECT_THAT(refusalOf({.size = "1001, 1000", .cell = "1, 1"}), HasSubstr("sheets[0].grid: "));
  EXPECT_THAT(refusalOf({.repeat = "10001"}), HasSubstr("clips[0].repeat: must be from 0 to 10000"));
  EXPECT_THAT(refusalOf({.pivot = "16777220"}), HasSubstr("frames[0].pivot: "));
  EXPECT_THAT(refusalOf({.image = std::string(4097, 'a')}), HasSubstr("sheets[0].image: "));
  for (const char* ms : {"0.999", "3600001", "-1", "1e300"})
    EXPECT_THAT(refusalOf({.ms = ms}), HasSubstr("1 ms to an hour"));
}

TEST(Limits, AnOversizedProjectIsRefusedByItsSizeAlone) {
  const support::TempFolder folder;
  support::writeText(folder / "p.flipbook", "{");
  std::filesystem::resize_file(folder / "p.flipbook", std::uintmax_t{8} << 30U);
  EXPECT_THAT(describe(loadProject(folder / "p.flipbook").error()),
              HasSubstr("p.flipbook: is over the limit of 128 MiB"));
}

TEST(Limits, AClipSpecHasAtMostAMillionFrames) {
  EXPECT_EQ(parseClipSpec("a=0-999999").value().cells.size(), 1'000'000);
  for (const char* spec : {"a=0-1000000", "a=0-999999,0", "a=2147483647-0"}) {
    EXPECT_THAT(parseClipSpec(spec).error().cause, HasSubstr("at most 1000000 frames"));
  }
}

}  // namespace
}  // namespace fb
