#include "support/source_fixture.hpp"

namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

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

TEST_F(Gif, DisposalFourRestoresAndHigherOnesKeep) {
  const auto source = read("a.gif", gif::file({3, 1}, {{"RRR"}, {"G", {}, 4}, {"B", {1, 0}, 5}, {"W", {2, 0}}}));
  EXPECT_THAT(framesOf(source), ElementsAre("RRR", "GRR", "RBR", "RBW"));
}

TEST_F(Gif, TheCanvasGrowsToHoldTheFirstFrameOnly) {
  EXPECT_THAT(framesOf(read("a.gif", gif::file({0, 0}, {{"RG"}}))), ElementsAre("RG"));
  const auto grown = read("a.gif", gif::file({1, 2}, {{"RG", {1, 0}}, {"B..", {2, 1}}}));
  EXPECT_THAT(framesOf(grown), ElementsAre(".RG/...", ".RG/..B"));
  EXPECT_THAT(grown.notes, IsEmpty());
  const auto cut = read("a.gif", gif::file({1, 1}, {{"R"}, {"GB"}}));
  EXPECT_THAT(framesOf(cut), ElementsAre("R", "G"));
  EXPECT_THAT(cut.notes, ElementsAre(HasSubstr("outside its canvas of 1x1")));
}

TEST_F(Gif, AFileThatIsCutOffKeepsItsWholeFramesAndSaysSo) {
  const std::string whole = gif::file({2, 1}, {{"RG"}, {"BW"}}, 0);
  // After its pixels, a frame has an end code of two bytes and a zero. Then comes the end mark.
  const std::size_t firstEnd = gif::file({2, 1}, {{"RG"}}, 0).size() - 1, secondEnd = whole.size() - 1;
  for (std::size_t size = 1; size < whole.size(); ++size) {
    SCOPED_TRACE(size);
    const std::string cut = whole.substr(0, size);
    const auto endsAt = [&](std::size_t end) { return size == end || size == end - 1 || size == end - 3; };
    if (size < firstEnd && !endsAt(firstEnd)) {
      EXPECT_THAT(refusal("cut.gif", cut), HasSubstr("cut off"));
      continue;
    }
    const auto source = read("cut.gif", cut);
    EXPECT_EQ(framesOf(source).back(), endsAt(secondEnd) ? "BW" : "RG");
    if (endsAt(firstEnd) || endsAt(secondEnd)) {
      EXPECT_THAT(source.notes, IsEmpty());
    } else {
      EXPECT_THAT(source.notes, ElementsAre(testing::AllOf(HasSubstr("cut off"), HasSubstr("1 whole frame"))));
    }
  }
  EXPECT_THAT(read("a.gif", whole.substr(0, secondEnd) + zeros(9)).notes, IsEmpty());
  EXPECT_THAT(read("a.gif", whole.substr(0, secondEnd) + "<html>").notes, ElementsAre(HasSubstr("2 whole frames")));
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
