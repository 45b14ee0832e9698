#include "support/source_fixture.hpp"

namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;

using Gif = SourceFixture;

TEST_F(Gif, DisposalActsAfterAFrameOnItsOwnRectangle) {
  const auto source = read("a.GIF", gif::file({3, 1}, {{"RR"}, {"G", {}, 3}, {"B", {1, 0}, 2}, {".WW", {1, 0}}}));
  EXPECT_THAT(framesOf(source), ElementsAre("RR.", "GR.", "RB.", "R.W"));
}

TEST_F(Gif, InterlacedRowsComeInOrder) {
  EXPECT_THAT(framesOf(read("a.gif", gif::file({1, 5}, {{.rows = "R/./B/G/W", .interlaced = true}}))),
              ElementsAre("R/G/B/W/."));
}

TEST_F(Gif, DelaysAndLoopsAreABrowsers) {
  const std::vector<gif::Image> images{{.rows = "R", .delay = 0}, {.rows = "G", .delay = 1}, {.rows = "B", .delay = 2}};
  EXPECT_THAT(timesOf(read("a.gif", gif::file({1, 1}, images))), ElementsAre(100, 100, 20));
  for (const auto& [loops, repeat] : {std::pair{-1, 1}, {0, 0}, {2, 3}, {65535, 0}}) {
    EXPECT_THAT(read("a.gif", gif::file({1, 1}, images, loops)).outline.tags,
                ElementsAre(fb::SourceTag{"a", {0, 1, 2}, repeat}));
  }
}

TEST_F(Gif, AFileThatIsCutOffAnywhereIsRefused) {
  const std::string whole = gif::file({2, 1}, {{"RG"}, {"BW"}}, 0);
  for (std::size_t size = 1; size < whole.size(); ++size)
    EXPECT_THAT(refusal("cut.gif", whole.substr(0, size)), HasSubstr("cut off"));
}

TEST_F(Gif, WhatIsNoGifOrPastALimitIsRefused) {
  EXPECT_EQ(refusal("a.gif", "<html>Not found</html>"), "is not a GIF");
  EXPECT_EQ(refusal("a.gif", gif::file({1, 1}, {})), "has no frames");
  EXPECT_THAT(refusal("a.gif", gif::file({65535, 65535}, {{"R"}})), HasSubstr("16384x16384"));
  const std::string start = gif::file({1, 1}, {}),
                    image = "," + zeros(4) + u16(65535) + u16(65535) + u8(0) + u8(7) + u8(0);
  EXPECT_THAT(refusal("a.gif", start.substr(0, start.size() - 1) + image + ";"), HasSubstr("too much to decompress"));
}

}  // namespace
